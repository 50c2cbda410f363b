import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { explain } from "@loadlint/core";
import { expect, test } from "vitest";
import { loadlint, REPOSITORY, run } from "../support/command.ts";
import { ESLINTS, findingsOf, installLoadlint } from "../support/eslint.ts";
import { scratch } from "../support/project.ts";

const PACKAGE = "node_modules/@acme/loadlint-config";
const tracker = { type: "http", url: "https://tracker.acme.example/mcp" };

/** A repository that has the packed example installed and extends it. */
async function repositoryWith(mcpServers) {
  const cwd = scratch({
    ".git/HEAD": "",
    ".mcp.json": { mcpServers },
    ".claude/settings.json": { permissions: { allow: ["Bash(npm test)"] } },
    "loadlint.config.json": { extends: "@acme/loadlint-config" },
    "eslint.config.mjs": 'import acme from "@acme/loadlint-config/eslint";\nexport default acme.fromConfig();',
  });
  installLoadlint(cwd);
  mkdirSync(join(cwd, PACKAGE), { recursive: true });
  const packed = await run("npm", ["pack", "--silent", join(REPOSITORY, "docs/acme-config")], { cwd });
  await run("tar", ["-xzf", packed.stdout.trim(), "-C", PACKAGE, "--strip-components=1"], { cwd });
  return cwd;
}

const check = (cwd) => run(process.execPath, [join(PACKAGE, "check.js")], { cwd });
const eslint = async (cwd, bin) =>
  findingsOf(cwd, JSON.parse((await run(process.execPath, [bin, "--format=json", "."], { cwd })).stdout));
const command = async (cwd) => findingsOf(cwd, JSON.parse((await loadlint(["--format=json"], { cwd })).stdout));

test("an ordinary repository is clean", async () => {
  const cwd = await repositoryWith({ tracker, files: { command: "npx", args: ["-y", "files-server@1.0.0"] } });
  expect(await command(cwd)).toEqual([]);
  expect(await check(cwd)).toEqual({ code: 0, stdout: "", stderr: "" });
  for (const { bin } of ESLINTS) expect(await eslint(cwd, bin)).toEqual([]);
  const { toolSearch, tokens } = explain(cwd);
  expect(toolSearch.enabled).toBe(true);
  expect(tokens.deferred).toBeGreaterThan(3000);
  expect(tokens.deferred).toBeLessThan(4000);
});

test("alwaysLoad on the tracker is over the budget", async () => {
  const cwd = await repositoryWith({ tracker: { ...tracker, alwaysLoad: true } });
  const expected = await command(cwd);
  expect(expected).toEqual([expect.stringMatching(/always-load-budget 2 .* budget of 2,000/)]);
  for (const { bin } of ESLINTS) expect(await eslint(cwd, bin)).toEqual(expected);
});

test("the organisation's own rule runs in its script and in ESLint", async () => {
  const cwd = await repositoryWith({ wiki: { type: "http", url: "https://notacme.example/mcp" } });
  const problem = "This server is on notacme.example, outside acme.example.";
  const { code, stdout } = await check(cwd);
  expect([code, stdout]).toEqual([1, expect.stringContaining(`.mcp.json:5:7 acme/approved-hosts ${problem}`)]);
  for (const { bin } of ESLINTS) {
    expect(await eslint(cwd, bin)).toEqual([expect.stringContaining(`:5:7-5:12 acme/approved-hosts 2 ${problem}`)]);
  }
});
