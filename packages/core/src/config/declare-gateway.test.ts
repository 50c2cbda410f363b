import { expect, test } from "vitest";
import { parseDocument } from "../documents/document.ts";
import { withGateway } from "./declare-gateway.ts";

const declared = (text, address = "https://a.example/") =>
  withGateway(text && parseDocument("config", Buffer.from(text), "jsonc"), new URL(address), true).toString();

test.each([
  [undefined, '{\n  "gateways": { "https://a.example": { "toolSearch": true } }\n}\n'],
  ['{\n  "gateways": {}\n}', '{\n  "gateways": {\n    "https://a.example": { "toolSearch": true }\n  }\n}'],
  [
    '{ "gateways": { "https://A.example/": { "toolSearch": false } } }',
    '{ "gateways": { "https://A.example/": { "toolSearch": true } } }',
  ],
])("declares a gateway in %j", (before, after) => {
  expect(declared(before)).toBe(after);
});

test("writes neither credentials nor a key in the path", () => {
  expect(declared(undefined, "https://me:word@a.example/k3y5h0uldn0tl3ak9z8y7x6w")).toContain('"https://a.example":');
});
