import { byteClassNames, byteClassTable } from "./byte-classes.ts";

/** Weights are whole thousandths of a token, which keeps the scan in integers. */
export const UNITS_PER_TOKEN = 1000;

/** Letters past this place in a word all weigh the same. */
export const LAST_PLACE = 12;

/** Sums a table of weights over a text. */
export type Scale = (text: string) => number;

/**
 * Each byte weighs what its class does after the class before it, and a letter adds a weight for its place in its
 * word. `weights` holds a row for each preceding class, then the places from 0 (no letter) to `LAST_PLACE`.
 */
export function createScale(weights: readonly number[]): Scale {
  const table = Int32Array.from(weights);
  const classOf = byteClassTable();
  const names = byteClassNames();
  const classCount = names.length;
  const firstLetter = names.indexOf("consonant");
  const capital = names.indexOf("capital");
  const startRow = names.indexOf("space") * classCount;
  const noLetter = classCount * classCount;
  const lastPlace = noLetter + LAST_PLACE;

  function weighBytes(bytes: Uint8Array, length: number): number {
    let total = 0;
    let row = startRow;
    let place = noLetter;
    for (let at = 0; at < length; at++) {
      const byteClass = classOf[bytes[at]!]!;
      if (byteClass > capital || byteClass < firstLetter) place = noLetter;
      else if (byteClass === capital) place = noLetter + 1;
      else if (place < lastPlace) place++;
      total += table[row + byteClass]! + table[place]!;
      row = byteClass * classCount;
    }
    return total;
  }

  return (text) => {
    const bytes = Buffer.from(text);
    return weighBytes(bytes, bytes.length);
  };
}
