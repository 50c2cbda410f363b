import { join } from "node:path";
import { expect, test } from "vitest";
import { fetchCatalog } from "./fetch-catalog.ts";
import { FIXTURES, node, PATIENT } from "./fixtures/connections.mjs";

const failureOf = (connection, options = PATIENT) => fetchCatalog(connection, options).catch((error) => error.message);

test.each([
  [{ command: "no-such-command" }, "command not found: no-such-command"],
  [{ command: "no-such-command --key hunter2" }, "command not found"],
  [{ cwd: join(FIXTURES, "missing") }, "its working folder does not exist"],
  [{ args: ["hunter2\0"] }, "could not be started (ERR_INVALID_ARG_VALUE)"],
])("says why %j cannot start", async (change, message) => {
  expect(await failureOf({ ...node([]), ...change })).toBe(message);
});

test("repeats the telling line of a crash", async () => {
  const crash = node(["-e", "console.error('log\\n'.repeat(9000)); throw new Error('API_KEY is not set')"]);
  expect(await failureOf(crash)).toBe("exited with code 1: Error: API_KEY is not set");
});

test("gives the child no variable but those it is told to", async () => {
  const printer = node(["-e", "console.error(process.env.GIVEN, process.env.VITEST)"], { GIVEN: "yes" });
  expect(await failureOf(printer)).toBe("exited with code 0: yes undefined");
});

test.each(["floodsLines", "floodsOneLine"])("stops a server that %s on stderr", async (script) => {
  expect(await failureOf(node(["scripted-stdio.mjs", script, "stderr"]))).toMatch("limit of 64 MB");
});

test("starts nothing once cancelled", async () => {
  const options = { ...PATIENT, signal: AbortSignal.abort() };
  expect(await failureOf({ ...node([]), command: "no-such-command" }, options)).toBe("cancelled");
});
