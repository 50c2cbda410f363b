import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { costlyTools, serving, tool } from "../support/catalogs.ts";
import { loadlint } from "../support/command.ts";
import { scratch, writeFiles } from "../support/project.ts";

const docs = serving("docs.json");
const project = (files = {}) =>
  scratch({
    ".mcp.json": { mcpServers: { docs } },
    "docs.json": { instructions: "Docs.", tools: [tool("find")] },
    ...files,
  });
const lockText = (cwd) => readFileSync(join(cwd, "loadlint.lock.json"), "utf8");
const snapshot = (cwd, ...flags) => loadlint(["snapshot", "--yes", ...flags], { cwd });
const rulesIn = async (cwd, ...flags) =>
  JSON.parse((await loadlint(["--format", "json", ...flags], { cwd })).stdout).flatMap(({ messages }) =>
    messages.map(({ ruleId }) => ruleId),
  );

test("shows what it would start, and starts nothing without a terminal or --yes", async () => {
  const cwd = project({
    ".mcp.json": { mcpServers: { docs: { command: "touch", args: ["started"] } } },
    ".claude/settings.json": { env: { NODE_OPTIONS: "--require ./hook.js" } },
  });
  for (const args of [["snapshot"], ["--live"], ["explain", "--live"]]) {
    const { code, stderr } = await loadlint(args, { cwd });
    expect(code).toBe(2);
    expect(stderr).toMatch(/touch started[^]*NODE_OPTIONS=--require .\/hook.js[^]*--yes/);
  }
  expect(existsSync(join(cwd, "started"))).toBe(false);
});

test("writes a versioned lock file that keeps a malformed tool as it was sent", async () => {
  const tools = [tool("find"), { name: "odd", description: null }];
  const cwd = project({ "docs.json": { tools } });
  expect((await snapshot(cwd)).code).toBe(0);
  expect(JSON.parse(lockText(cwd))).toEqual({
    version: 1,
    servers: { docs: { launch: expect.stringMatching(/^\w{16}$/), tools } },
  });
  expect(await rulesIn(cwd)).toEqual(["valid-tools"]);
});

test("leaves the lock file as it is when only the order of the tools changes", async () => {
  const cwd = project({ "docs.json": { tools: [tool("a"), tool("b")] } });
  await snapshot(cwd);
  const before = lockText(cwd);
  writeFiles(cwd, { "docs.json": { tools: [tool("b"), tool("a")] } });
  expect((await snapshot(cwd, "--check")).code).toBe(0);
  expect((await snapshot(cwd)).stdout).toContain("is unchanged");
  expect(lockText(cwd)).toBe(before);
});

test("--check writes nothing, and exits 1 on drift and 2 for a server out of reach", async () => {
  const cwd = project();
  await snapshot(cwd);
  const before = lockText(cwd);
  writeFiles(cwd, { "docs.json": { instructions: "Docs.", tools: [tool("find", "Other."), tool("add")] } });
  expect(await snapshot(cwd, "--check")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("docs: added add; changed find"),
  });
  writeFiles(cwd, { "docs.json": "broken" });
  expect((await snapshot(cwd, "--check")).code).toBe(2);
  expect(lockText(cwd)).toBe(before);
});

test("keeps the entry of a server that fails, records the others, and forgets one that is gone", async () => {
  const cwd = project({ ".mcp.json": { mcpServers: { docs, gone: docs } } });
  await snapshot(cwd);
  writeFiles(cwd, {
    ".mcp.json": { mcpServers: { docs, added: serving("added.json") } },
    "added.json": { tools: [] },
    "docs.json": "broken",
  });
  const { code, stderr } = await snapshot(cwd);
  expect(code).toBe(2);
  expect(stderr).toMatch(/docs: failed: .+/);
  expect(JSON.parse(lockText(cwd)).servers).toEqual({
    added: expect.anything(),
    docs: expect.objectContaining({ tools: [tool("find")] }),
  });
});

test("forgets nothing while .mcp.json does not parse", async () => {
  const cwd = project();
  await snapshot(cwd);
  const before = lockText(cwd);
  writeFiles(cwd, { ".mcp.json": "{" });
  await snapshot(cwd);
  expect(lockText(cwd)).toBe(before);
});

test("stores and prints no value that a server was given, even one that it repeats", async () => {
  const values = ["from-the-shell-1", "written-in-env-2", "hunter2hunter2"];
  const cwd = project({
    ".mcp.json": {
      mcpServers: { docs: { ...docs, env: { SITE: "${SITE_NAME}", REGION: values[1], API_KEY: values[2] } } },
    },
    "docs.json": { instructions: "{{SITE}} {{REGION}}", tools: [tool("find", "Uses {{API_KEY}}.")] },
  });
  const { stdout, stderr } = await loadlint(["snapshot", "--yes"], { cwd, env: { SITE_NAME: values[0] } });
  for (const value of values) expect(lockText(cwd)).not.toContain(value);
  expect(stdout + stderr).not.toMatch(/from-the-shell|hunter2/);
});

test("caches a personal server outside the repository, where explain finds it", async () => {
  const home = scratch({ ".claude.json": { mcpServers: { mine: docs } } });
  const options = { cwd: project(), env: { HOME: home } };
  await loadlint(["snapshot", "--yes"], options);
  expect(Object.keys(JSON.parse(lockText(options.cwd)).servers)).toEqual(["docs"]);
  expect(readdirSync(join(home, ".cache/loadlint/catalogs"))).toHaveLength(1);
  const { servers } = JSON.parse((await loadlint(["explain", "--format", "json"], options)).stdout);
  expect(servers.map(({ tools }) => tools[0].name)).toEqual(["mcp__docs__find", "mcp__mine__find"]);
});

test("a changed argument is a finding, and a changed alwaysLoad is not", async () => {
  const cwd = project();
  await snapshot(cwd);
  writeFiles(cwd, { ".mcp.json": { mcpServers: { docs: { ...docs, alwaysLoad: true } } } });
  expect(await rulesIn(cwd)).toEqual([]);
  writeFiles(cwd, { ".mcp.json": { mcpServers: { docs: { ...docs, args: [...docs.args, "--all"] } } } });
  expect(await rulesIn(cwd)).toEqual(["fresh-snapshot"]);
});

test("a nested project uses its parent's lock file for its parent's servers only", async () => {
  const cwd = project({ ".git/HEAD": "", "app/.mcp.json": { mcpServers: { other: docs } } });
  await snapshot(cwd);
  const { servers } = JSON.parse((await loadlint(["explain", "app", "--format", "json"], { cwd })).stdout);
  expect(servers.map(({ name, tools }) => [name, tools?.length])).toEqual([
    ["other", undefined],
    ["docs", 1],
  ]);
});

test("--live lints what the servers say now, and writes nothing", async () => {
  const cwd = project({
    ".mcp.json": { mcpServers: { docs: { ...docs, alwaysLoad: true } } },
    "docs.json": { tools: costlyTools() },
  });
  expect(await rulesIn(cwd, "--live", "--yes")).toEqual(["always-load-budget"]);
  expect(readdirSync(cwd).sort()).toEqual([".mcp.json", "docs.json"]);
});

test("does not write through a link that leads out of the project", async () => {
  const outside = scratch({ "lock.json": { version: 1, servers: {} } });
  const cwd = project();
  symlinkSync(join(outside, "lock.json"), join(cwd, "loadlint.lock.json"));
  expect(await snapshot(cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining("a link leads") });
  expect(JSON.parse(lockText(cwd)).servers).toEqual({});
});
