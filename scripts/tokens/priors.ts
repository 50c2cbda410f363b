import { byteClassNames, type ByteClass } from "../../packages/core/src/tokens/byte-classes.ts";
import { LAST_PLACE } from "../../packages/core/src/tokens/weigh.ts";

/** What a weight is taken to be, in tokens, before any data, and how far the data may easily move it. */
export interface Prior {
  mean: number;
  spread: number;
}

const LETTERS: readonly ByteClass[] = ["consonant", "vowel", "rareLetter", "capital"];

/** Tokens a character. These stand unchanged for a script that has no samples. */
const SCRIPTS: Partial<Record<ByteClass, number>> = {
  accented: 1,
  otherAlphabet: 0.7,
  cyrillic: 0.4,
  southAsian: 1,
  rareScript: 1.5,
  symbol: 1.5,
  kana: 0.8,
  han: 1,
  hangul: 1.2,
  emoji: 3,
};

/** One prior for each weight of the table, then one for the fixed cost of a tool. */
export function priors(): Prior[] {
  const classes = byteClassNames();
  const pairs = classes.flatMap((before) => classes.map((byteClass) => pairPrior(before, byteClass)));
  const places = Array.from({ length: LAST_PLACE }, () => ({ mean: 0.05, spread: 0.2 }));
  return [{ mean: 0, spread: 0 }, ...places, ...pairs, { mean: 15, spread: 10 }];
}

function pairPrior(before: ByteClass, byteClass: ByteClass): Prior {
  // The lead byte carries a character's whole weight, so that one script's samples do not move another's.
  if (byteClass === "continuation") return { mean: 0, spread: 0 };
  return { mean: SCRIPTS[byteClass] ?? asciiMean(before, byteClass), spread: 0.3 };
}

function asciiMean(before: ByteClass, byteClass: ByteClass): number {
  if (byteClass === "capital") return before === "capital" ? 0.3 : 1.3;
  if (LETTERS.includes(byteClass)) return LETTERS.includes(before) ? 0.1 : 1;
  if (byteClass === "space") return 0.1;
  return byteClass === before ? 0.35 : 0.9;
}
