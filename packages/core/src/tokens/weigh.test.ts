import { expect, it } from "vitest";
import { byteClassNames } from "./byte-classes.ts";
import { createScale, LAST_PLACE } from "./weigh.ts";
import { fittedWeights } from "./weights.generated.ts";

const classes = byteClassNames();
const size = LAST_PLACE + 1 + classes.length ** 2;
const counter = (chosen) => createScale(Array.from({ length: size }, (_, index) => Number(index === chosen)));
const pair = (before, after) => LAST_PLACE + 1 + classes.indexOf(before) * classes.length + classes.indexOf(after);

it("has fitted weights for the present classes", () => {
  for (const { table } of Object.values(fittedWeights())) expect(table).toHaveLength(size);
});

it("starts a word at a capital and after anything but a letter", () => {
  expect(counter(1)("listBooks by_shelf2go")).toBe(5);
});

it("weighs the end of a long word alike", () => {
  expect(counter(LAST_PLACE)("a".repeat(LAST_PLACE + 3))).toBe(4);
});

it.each([
  ["cyrillic", "я"],
  ["otherAlphabet", "ع"],
  ["kana", "あ"],
  ["han", "书"],
  ["hangul", "책"],
  ["emoji", "📚"],
  ["symbol", "\ud800"],
  ["punctuation", "\0"],
])("tells %s by its first byte", (byteClass, character) => {
  expect(counter(pair("space", byteClass))(`${character} ${character}`)).toBe(2);
});
