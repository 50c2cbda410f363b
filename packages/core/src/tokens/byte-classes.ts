/**
 * Ranges of UTF-8 bytes, as first and last byte. A later class takes its bytes from an earlier one. A character's lead
 * byte tells its script closely enough, so nothing has to be decoded. Only small letters come before `capital`.
 */
const BYTE_CLASSES = {
  consonant: "az",
  vowel: "aaeeiioouu",
  rareLetter: "jkqqwwzz",
  capital: "AZ",
  punctuation: "\x00@[`{\x7f",
  digit: "09",
  space: "  \t\t",
  newline: "\n\n\r\r",
  quote: '""',
  backslash: "\\\\",
  underscore: "__",
  hyphen: "--",
  colon: "::",
  comma: ",,",
  period: "..",
  opening: "{{[[",
  closing: "}}]]",
  continuation: "\x80\xbf",
  accented: "\xc2\xcd",
  otherAlphabet: "\xce\xdf",
  cyrillic: "\xd0\xd3",
  southAsian: "\xe0\xe0",
  rareScript: "\xe1\xe1",
  symbol: "\xe2\xe2\xef\xef",
  kana: "\xe3\xe3",
  han: "\xe4\xe9",
  hangul: "\xea\xed",
  emoji: "\xf0\xf4",
} as const;

export type ByteClass = keyof typeof BYTE_CLASSES;

export function byteClassNames(): ByteClass[] {
  return Object.keys(BYTE_CLASSES) as ByteClass[];
}

/** For each byte, the position of its class in `byteClassNames()`. */
export function byteClassTable(): Uint8Array {
  const table = new Uint8Array(256);
  Object.values(BYTE_CLASSES).forEach((ranges, position) => {
    for (let at = 0; at < ranges.length; at += 2) {
      table.fill(position, ranges.charCodeAt(at), ranges.charCodeAt(at + 1) + 1);
    }
  });
  return table;
}
