import { rmSync } from "node:fs";
import { join } from "node:path";
import loadlint from "@loadlint/eslint-plugin";
import { describe, expect, test } from "vitest";
import { commandFindings, ESLINTS, findingsOf } from "../support/eslint.ts";
import { scratch, writeFiles } from "../support/project.ts";

const LOCAL = ".claude/settings.local.json";
const NO_BETAS = { env: { CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS: "1" } };
const TOOL = { name: "find", description: "Finds a page.", inputSchema: { type: "object" } };
const PROJECT = {
  ".git/HEAD": "",
  ".mcp.json": { mcpServers: { docs: { command: "docs", alwaysLoad: true } } },
  ".claude/settings.json": { env: { ENABLE_TOOL_SEARCH: "true" } },
  "loadlint.config.json": { extends: "./base.json" },
  "base.json": {},
};
const WITH_CATALOG = {
  "base.json": { catalogs: { docs: "./docs.json" }, rules: { "always-load-budget": ["error", { maxTokens: 1 }] } },
  "docs.json": { tools: [] },
};
const KNOWN = { rule: "always-load-known-cost", file: ".mcp.json", path: ["mcpServers", "docs", "alwaysLoad"] };

const write = (files) => (cwd) => writeFiles(cwd, files);
const CHANGES = [
  ["a sibling is created", {}, write({ [LOCAL]: NO_BETAS })],
  ["a sibling is edited", { [LOCAL]: {} }, write({ [LOCAL]: NO_BETAS })],
  ["a sibling is deleted", { [LOCAL]: NO_BETAS }, (cwd) => rmSync(join(cwd, LOCAL))],
  [
    "the lock changes",
    {},
    write({ "loadlint.lock.json": { version: 1, servers: { docs: { launch: "", tools: [] } } } }),
  ],
  ["the baseline changes", {}, write({ "loadlint.baseline.json": { version: 1, findings: [{ ...KNOWN, count: 1 }] } })],
  ["a catalog changes", WITH_CATALOG, write({ "docs.json": { tools: [TOOL] } })],
  ["an extended config changes", {}, write({ "base.json": { ignore: [{ server: "docs", reason: "Small." }] } })],
];

describe.each(ESLINTS)("ESLint $version", ({ ESLint }) => {
  const eslintIn = (cwd, options) =>
    new ESLint({ cwd, overrideConfigFile: true, overrideConfig: [loadlint.configs.recommended], ...options });

  describe.each(CHANGES)("when %s", (_, files, change) => {
    async function expectFresh(lintWith) {
      const cwd = scratch({ ...PROJECT, ...files });
      const lint = lintWith(cwd);
      const before = commandFindings(cwd);
      await lint.before();
      change(cwd);
      expect(commandFindings(cwd)).not.toEqual(before);
      expect(findingsOf(cwd, await lint.after())).toEqual(commandFindings(cwd));
    }

    test.each(["metadata", "content"])("--cache by %s is fresh", (cacheStrategy) =>
      expectFresh((cwd) => {
        const lint = () => eslintIn(cwd, { cache: true, cacheStrategy }).lintFiles(["."]);
        return { before: lint, after: lint };
      }),
    );

    // The first file's run is kept for its sibling, which is asked about only after the change.
    test("a long-lived process is fresh", () =>
      expectFresh((cwd) => {
        const eslint = eslintIn(cwd);
        return {
          before: () => eslint.lintFiles([".claude/settings.json"]),
          after: async () => [...(await eslint.lintFiles([".mcp.json"])), ...(await eslint.lintFiles([".claude"]))],
        };
      }));
  });

  test("--cache still serves other files", async () => {
    const cwd = scratch({ ...PROJECT, "app.js": "" });
    let runs = 0;
    const count = { create: () => (runs++, {}) };
    const own = { files: ["*.js"], plugins: { own: { rules: { count } } }, rules: { "own/count": "error" } };
    const options = { cache: true, overrideConfig: [loadlint.configs.recommended, own] };
    await eslintIn(cwd, options).lintFiles(["."]);
    await eslintIn(cwd, options).lintFiles(["."]);
    expect(runs).toBe(1);
  });
});
