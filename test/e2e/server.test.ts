import { expect, test } from "vitest";
import { prose, serving, tool } from "../support/catalogs.ts";
import { loadlint } from "../support/command.ts";
import { scratch } from "../support/project.ts";

const tools = [tool("short"), tool("long", prose(5000)), tool("longer", prose(20_000))];

test.each([
  ["a catalog", { tools }, ["tools", 1, "description"]],
  ["a saved tools/list answer", { jsonrpc: "2.0", id: 1, result: { tools } }, ["result", "tools", 1, "description"]],
])("gives one error for each long description in %s, at its place", async (_, catalog, path) => {
  const cwd = scratch({ "tools.json": catalog });
  const { code, stdout } = await loadlint(["server", "tools.json", "--format", "json"], { cwd });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)[0].messages).toMatchObject([
    { severity: 2, path, message: expect.stringMatching(/"long".*4,096.*search.*key details first/i) },
    { severity: 2, message: expect.stringContaining("16,384") },
  ]);
});

test("starts the command after --, with no prompt, and tells both costs", async () => {
  const cwd = scratch({ "tools.json": { tools: [tool("short")] } });
  const { command, args } = serving("tools.json");
  const { code, stdout } = await loadlint(["server", "--", command, ...args, "--help"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/No findings in 1 usable tool[^]*Upfront, .* \d+ tokens. Deferred, .* \d+ tokens/);
});

test.each([
  [["server"], "takes one of"],
  [["server", "missing.json"], "There is no file"],
  [["server", "other.json"], "is not a catalog"],
  [["server", "--url", "docs.example"], "full http"],
  [["server", "--", "no-such-program"], "The server failed"],
])("%j exits 2 and says why", async (args, reason) => {
  const cwd = scratch({ "other.json": {} });
  expect(await loadlint(args, { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
});
