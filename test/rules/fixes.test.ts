import { relative } from "node:path";
import { fix, type Message, type TextEdit } from "@loadlint/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { messagesFor, ROOT, withFiles } from "../support/in-memory.ts";
import { faultyFiles } from "./faulty-files.ts";

const RUNS = { seed: 3, numRuns: 150 };
const STRICT = { "loadlint.config.json": { extends: "strict" } };

const layouts = fc.record({
  indent: fc.constantFrom("  ", "    ", "\t", ""),
  lineEnd: fc.constantFrom("\n", "\r\n"),
  endsLastLine: fc.boolean(),
  storage: fc.constantFrom("plain", "marked", "utf16le"),
});
type Layout = typeof layouts extends fc.Arbitrary<infer Value> ? Value : never;

const textOf = (value: unknown, { indent, lineEnd, endsLastLine }: Layout) =>
  JSON.stringify(value, null, indent).replaceAll("\n", lineEnd) + (endsLastLine ? lineEnd : "");

const bytesOf = (text: string, { storage }: Layout) =>
  Buffer.from(storage === "plain" ? text : `\uFEFF${text}`, storage === "utf16le" ? storage : "utf8");

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

/** A fix writes a list of one item on the line where the item stood, and a space after a new key. */
const comparable = (text: string) => text.replace(/\[\s*("(?:[^"\\]|\\.)*")\s*\]/g, "[$1]").replaceAll('": ', '":');

const keysOf = (text: string) => Array.from(text.matchAll(/"([^"]*)":/g), ([, key]) => key);

/** Every key that stays stands in its old order. */
function expectOrder(before: unknown, after: unknown) {
  if (typeof before !== "object" || typeof after !== "object" || !before || !after) return;
  const kept = Object.keys(before).filter((key) => key in after);
  expect(Object.keys(after).filter((key) => key in before)).toEqual(kept);
  for (const key of kept) expectOrder(Reflect.get(before, key), Reflect.get(after, key));
}

function expectNoDuplicateKey(text: string) {
  expect(keysOf(text)).toHaveLength(keysOf(JSON.stringify(JSON.parse(text))).length);
}

const apply = (text: string, { range: [start, end], text: replacement }: TextEdit) =>
  text.slice(0, start) + replacement + text.slice(end);

test("a fix keeps layout, key order and encoding, and a second run changes nothing", () => {
  let fixedFiles = 0;
  fc.assert(
    fc.property(faultyFiles, layouts, (values, layout) => {
      const files = mapValues(values, (value) => bytesOf(textOf(value, layout), layout));
      for (const { filePath, before, after, bytes } of fix([ROOT], withFiles(files)).changed) {
        fixedFiles++;
        expect(comparable(after)).toBe(comparable(textOf(JSON.parse(after), layout)));
        expect(bytes).toEqual(bytesOf(after, layout));
        expectOrder(JSON.parse(before), JSON.parse(after));
        files[relative(ROOT, filePath).replaceAll("\\", "/")] = bytes;
      }
      expect(fix([ROOT], withFiles(files)).changed).toEqual([]);
    }),
    RUNS,
  );
  expect(fixedFiles).toBeGreaterThan(RUNS.numRuns / 2);
});

test("removing trailing commas gives the text without them", () => {
  fc.assert(
    fc.property(
      fc.dictionary(fc.stringMatching(/^x\w{1,4}$/), fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), {
        minKeys: 1,
        maxKeys: 4,
      }),
      layouts,
      (value, layout) => {
        const clean = textOf(value, layout);
        const files = { ".claude/settings.json": bytesOf(clean.replace(/[\d\]](?=\s*[\]}])/g, "$&,"), layout) };
        expect(fix([ROOT], withFiles(files)).changed.map(({ bytes }) => bytes)).toEqual([bytesOf(clean, layout)]);
      },
    ),
    { ...RUNS, numRuns: 40 },
  );
});

test("each fix and suggestion, applied alone, changes the file and leaves valid JSON with no key twice", () => {
  const editsOf = ({ fix: certain, suggestions = [] }: Message) => [
    ...(certain ? [certain] : []),
    ...suggestions.map((suggestion) => suggestion.fix),
  ];
  const rules = new Set<string>();
  fc.assert(
    fc.property(faultyFiles, layouts, (values, layout) => {
      const texts = mapValues(values, (value) => textOf(value, layout));
      for (const message of messagesFor({ ...STRICT, ...texts })) {
        const text = texts[message.file.replaceAll("\\", "/")] ?? "";
        for (const edit of editsOf(message)) {
          rules.add(message.ruleId);
          expect(apply(text, edit)).not.toBe(text);
          expectNoDuplicateKey(apply(text, edit));
        }
      }
    }),
    RUNS,
  );
  expect(rules.size).toBeGreaterThan(12);
});
