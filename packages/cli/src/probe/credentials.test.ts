import { expect, test } from "vitest";
import { credentialHeaders } from "./credentials.ts";

test("sends nothing for unset or blank variables", () => {
  expect(credentialHeaders({ ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: " " })).toEqual({ headers: {}, sources: [] });
});

test("sends both the key and the token", () => {
  expect(credentialHeaders({ ANTHROPIC_API_KEY: "key", ANTHROPIC_AUTH_TOKEN: " token " })).toEqual({
    headers: { "x-api-key": "key", authorization: "Bearer token" },
    sources: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
  });
});

test("reads a custom header from each line, the last of a name winning", () => {
  const lines = "X-A: 1\r\nX-B:2:3\n\nno colon\n  X-C : padded \nx-a: again\nX-E:\nX-L: a\\nX-M: b";
  expect(credentialHeaders({ ANTHROPIC_CUSTOM_HEADERS: lines })).toEqual({
    headers: { "x-a": "again", "x-b": "2:3", "x-c": "padded", "x-e": "", "x-l": "a\\nX-M: b" },
    sources: ["ANTHROPIC_CUSTOM_HEADERS"],
  });
});

test("lets a custom header replace the key but not the token", () => {
  const custom = "Authorization: Basic custom\nX-Api-Key: custom";
  const env = { ANTHROPIC_API_KEY: "key", ANTHROPIC_AUTH_TOKEN: "token", ANTHROPIC_CUSTOM_HEADERS: custom };
  expect(credentialHeaders(env)).toEqual({
    headers: { "x-api-key": "custom", authorization: "Bearer token" },
    sources: ["ANTHROPIC_CUSTOM_HEADERS", "ANTHROPIC_AUTH_TOKEN"],
  });
});
