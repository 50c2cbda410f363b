import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { serving, tool } from "../support/catalogs.ts";
import { loadlint } from "../support/command.ts";
import { commitAll, gitRepository } from "../support/git.ts";
import { scratch, writeFiles } from "../support/project.ts";

const files = { ".mcp.json": { mcpServers: { docs: serving("docs.json") } }, "docs.json": { tools: [tool("find")] } };

test("without a terminal it writes the configuration and nothing else", async () => {
  const cwd = await gitRepository(scratch(files));
  expect((await loadlint(["init"], { cwd })).code).toBe(0);
  expect(
    ["loadlint.config.json", "loadlint.lock.json", ".git/hooks/pre-commit"].map((name) => existsSync(join(cwd, name))),
  ).toEqual([true, false, false]);
  expect((await loadlint([], { cwd })).code).toBe(0);
});

test("--yes adds a snapshot, and a hook that refuses a faulty commit", async () => {
  const cwd = await gitRepository(scratch(files));
  await loadlint(["init", "--yes"], { cwd });
  expect(existsSync(join(cwd, "loadlint.lock.json"))).toBe(true);
  expect((await commitAll(cwd)).code).toBe(0);
  writeFiles(cwd, { ".mcp.json": "{,}" });
  expect(await commitAll(cwd)).toMatchObject({ code: 1, stderr: expect.stringContaining("valid-json") });
});

test("adds itself once to a pre-commit configuration, and overwrites no configuration", async () => {
  const cwd = scratch({
    "loadlint.config.json": "{}",
    ".pre-commit-config.yaml": "repos:\n-   repo: meta\n    hooks:\n    -   id: identity",
  });
  await loadlint(["init", "--yes"], { cwd });
  await loadlint(["init", "--yes"], { cwd });
  const { repos } = parse(readFileSync(join(cwd, ".pre-commit-config.yaml"), "utf8"));
  expect(repos.map(({ hooks }) => hooks[0].id)).toEqual(["identity", "loadlint"]);
  expect(readFileSync(join(cwd, "loadlint.config.json"), "utf8")).toBe("{}");
});

test("writes nothing when the package to extend is missing", async () => {
  const cwd = scratch();
  expect((await loadlint(["init", "--extends", "@acme/missing"], { cwd })).code).toBe(2);
  expect(existsSync(join(cwd, "loadlint.config.json"))).toBe(false);
});
