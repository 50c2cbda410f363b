import { byteClassNames, byteClassTable } from "./byte-classes.ts";

/** Weights are whole thousandths of a token, which keeps the scan in integers. */
export const UNITS_PER_TOKEN = 1000;

/** Letters past this place in a word all weigh the same. */
export const LAST_PLACE = 12;

/** Sums a table of weights over a text. */
export type Scale = (text: string) => number;

/** Texts that fit this many bytes share one buffer. */
const BUFFER_BYTES = 65_536;

/**
 * Each byte weighs what its class does after the class before it, and a letter adds a weight for its place in its
 * word. `weights` holds the places from 0 (no letter) to `LAST_PLACE`, then a row for each preceding class.
 */
export function createScale(weights: readonly number[]): Scale {
  const table = new Int32Array(weights);
  const classOf = byteClassTable();
  const classes = byteClassNames();
  const capital = classes.indexOf("capital");
  const encoder = new TextEncoder();
  const shared = new Uint8Array(BUFFER_BYTES);

  return (text) => {
    const mostBytes = text.length * 3;
    const bytes = mostBytes > BUFFER_BYTES ? new Uint8Array(mostBytes) : shared;
    return weighBytes(bytes, encoder.encodeInto(text, bytes).written, table, classOf, classes.length, capital);
  };
}

// Most of a run is over before the optimiser is done, so this is kept small and reads only its own arguments.
function weighBytes(
  bytes: Uint8Array,
  length: number,
  table: Int32Array,
  classOf: Uint8Array,
  classCount: number,
  capital: number,
): number {
  let total = 0;
  let previous = classOf[0x20]!;
  let place = 0;
  for (let at = 0; at < length; at++) {
    const byteClass = classOf[bytes[at]!]!;
    if (byteClass >= capital) place = byteClass === capital ? 1 : 0;
    else if (place < LAST_PLACE) place++;
    total += table[place]! + table[LAST_PLACE + 1 + previous * classCount + byteClass]!;
    previous = byteClass;
  }
  return total;
}
