import { expect, test } from "vitest";
import { costlyTools, prose, tool } from "../../../../test/support/catalogs.ts";
import { ROOT, withFiles } from "../../../../test/support/in-memory.ts";
import { explain } from "./explain.ts";

function explained(mcpServers, { env = {}, catalog, claudeCode } = {}) {
  const files = {
    ".mcp.json": { mcpServers },
    ".claude/settings.json": { env },
    "loadlint.config.json": { catalogs: catalog ? { docs: "docs.json" } : {} },
    "docs.json": catalog ?? {},
  };
  return explain(ROOT, withFiles(files, { claudeCode }));
}

const docs = { command: "docs" };

test("unknown is null, never zero, and makes a total a lower bound", () => {
  expect(explained({ docs }).tokens).toMatchObject({ upfront: null, deferred: null, atLeast: true });
  const { tokens, servers } = explained({ docs, other: docs }, { catalog: { tools: [tool("find")] } });
  expect(tokens).toMatchObject({ upfront: servers[0].tokens.upfront, atLeast: true });
  expect(servers[1]).toMatchObject({ tools: undefined, tokens: { upfront: null, deferred: null } });
});

test("a popular server is an estimate for a named version before any snapshot", () => {
  const { servers, tokens } = explained({ browser: { command: "npx", args: ["-y", "@playwright/mcp@latest"] } });
  expect(servers[0].estimate).toMatchObject({ id: "@playwright/mcp", version: expect.stringMatching(/^\d/) });
  expect(tokens.estimated).toBe(true);
  expect(tokens.deferred).toBeGreaterThan(10 * tokens.upfront);
});

test("counts the text that is left after the cut", () => {
  const cost = (length) =>
    explained({ docs: { ...docs, alwaysLoad: true } }, { catalog: { tools: [tool("find", prose(length))] } }).tokens
      .upfront;
  expect(cost(40_000)).toBe(cost(5000));
  expect(cost(4000)).toBeLessThan(cost(5000));
});

test("the saving that it promises is the one that the change brings", () => {
  const catalog = { tools: costlyTools() };
  const after = explained({ docs }, { catalog });
  for (const before of [
    explained({ docs: { ...docs, alwaysLoad: true } }, { catalog }),
    explained({ docs }, { catalog, env: { ENABLE_TOOL_SEARCH: "false" } }),
  ]) {
    expect(before.savings.map(({ tokens }) => tokens)).toEqual([before.tokens.upfront - after.tokens.upfront]);
  }
});

test("says where the files cannot decide", () => {
  expect(explained({ docs }, { env: { ENABLE_TOOL_SEARCH: "auto" } }).toolSearch).toMatchObject({
    enabled: null,
    caveat: expect.stringContaining("cannot decide"),
  });
  expect(explained({ docs }, { env: { CLAUDE_CODE_USE_FOUNDRY: "1" } }).toolSearch.caveat).toContain("Azure");
});

test("shows the newest release, and where older ones differ", () => {
  const { toolSearch, olderReleases } = explained({ docs }, { env: { ANTHROPIC_BASE_URL: "https://gateway.example" } });
  expect(toolSearch.enabled).toBe(true);
  expect(olderReleases).toEqual([
    { releases: "2.1.280 to 2.1.303", differences: [expect.stringContaining("tool search is off")] },
  ]);
  expect(explained({ docs }).olderReleases).toEqual([]);
});

test("lists a text that only older targeted releases cut", () => {
  const { cuts } = explained({ docs }, { catalog: { tools: [tool("find", prose(3000))] } });
  expect(cuts).toMatchObject([{ what: "mcp__docs__find", kept: 2048, releases: "2.1.280 to 2.1.294" }]);
});

test.each([
  ["darwin", "/Library/Application Support/ClaudeCode"],
  ["linux", "/etc/claude-code"],
])("on %s, managed files are in %s", (platform, folder) => {
  const files = { [`${folder}/managed-settings.json`]: { env: { ENABLE_TOOL_SEARCH: "false" } } };
  expect(explain(ROOT, withFiles(files, { machine: { env: {}, home: "/home/me", platform } })).toolSearch.enabled).toBe(
    false,
  );
});
