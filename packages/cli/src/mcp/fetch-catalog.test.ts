import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { fetchCatalog } from "./fetch-catalog.ts";
import { FIXTURES, PATIENT, scripted } from "./fixtures/connections.mjs";
import { ODD_TOOLS } from "./fixtures/scripts.mjs";

const fetchFrom = async (type, script, options = PATIENT) => fetchCatalog(await scripted(type, script), options);

describe.each(["stdio", "http", "sse", "ws"])("over %s", (type) => {
  test.each(["plain", "noisy"])("keeps the raw answer of a %s server", async (script) => {
    const catalog = await fetchFrom(type, script);
    expect(JSON.stringify(catalog.tools)).toBe(JSON.stringify(ODD_TOOLS));
    expect(catalog).toMatchObject({
      instructions: "Read me.",
      serverInfo: { name: "scripted", version: "1.0.0" },
      startupMs: expect.any(Number),
    });
  });

  test("follows pages, through an empty cursor", async () => {
    expect((await fetchFrom(type, "pages")).tools).toEqual(["first", "", "last"]);
  });

  test("answers or refuses each request of the server", async () => {
    const roots = type === "stdio" ? [{ uri: pathToFileURL(FIXTURES).href }] : [];
    expect((await fetchFrom(type, "asks")).tools).toEqual([{}, { roots }, { action: "cancel" }, -32601]);
  });

  test("gives up on a server that hangs", async () => {
    await expect(fetchFrom(type, "hangs", { timeoutMs: 50 })).rejects.toThrow(/^timed out after 0.05 s$/);
  });

  test("reports a server that dies midway", async () => {
    const reason = type === "stdio" ? "exited with code 3" : "closed the connection before answering";
    await expect(fetchFrom(type, "diesMidway")).rejects.toThrow(reason);
  });

  test.each(["floodsLines", "floodsOneLine"])("stops a server that %s", async (script) => {
    await expect(fetchFrom(type, script)).rejects.toThrow("sent more than the limit of 64 MB of output");
  });
});

test.each(["diesOnUnknown", "answersNotifications"])("reads an old server that %s", async (script) => {
  expect((await fetchFrom("stdio", script)).tools).toEqual(ODD_TOOLS);
});

test("asks no tools of a server that declares none", async () => {
  expect(await fetchFrom("ws", "noTools")).toMatchObject({ tools: [], instructions: "Read me." });
});

test.each([
  ["pagesForEver", "sent more than the limit of 1,000 pages of tools"],
  ["tooManyTools", "sent more than the limit of 100,000 tools"],
  ["asksForEver", "sent more than the limit of 1,000 requests"],
  ["repeatsCursor", "repeated a page cursor, so its list of tools never ends"],
  ["noList", "answered tools/list without a list of tools"],
  ["refuses", "refused initialize: No licence for initialize"],
  ["fromTheFuture", "speaks only unknown MCP revisions: 2099-01-01"],
])("says what is wrong with %s", async (script, message) => {
  await expect(fetchFrom("ws", script)).rejects.toMatchObject({ message });
});
