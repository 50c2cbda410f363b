import { resolve } from "node:path";
import { expect, test } from "vitest";
import { inMemory } from "../files/memory.ts";
import { DocumentCache } from "./cache.ts";
import { Reader } from "./reader.ts";

const FILE = resolve("/repository/a.json");
const read = (cache, text, syntax = "json") => new Reader(inMemory([[FILE, text]]), cache).read(FILE, syntax);

test("a later run gets the same document until the bytes or the syntax change", () => {
  const cache = new DocumentCache();
  const first = read(cache, "[1]");
  expect(read(cache, "[1]")).toBe(first);
  expect(read(cache, "[2,]").value).toBeUndefined();
  expect(read(cache, "[2,]", "jsonc").value).toEqual([2]);
});

test("it lets go of files that are no longer needed", () => {
  const cache = new DocumentCache();
  const first = read(cache, "[1]");
  cache.keepOnly((file) => file === FILE);
  expect(read(cache, "[1]")).toBe(first);
  cache.keepOnly(() => false);
  expect(read(cache, "[1]")).not.toBe(first);
});
