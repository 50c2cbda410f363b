import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../errors.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Document } from "./document.ts";
import type { Range } from "./positions.ts";

export interface SyntaxFault {
  kind: "comment" | "trailing-comma" | "empty" | "encoding" | "other";
  range: Range;
  /** Never quotes the text, which may hold a secret. */
  description: string;
}

const DESCRIPTIONS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: "an unexpected character (keys and text take straight double quotes)",
  PropertyNameExpected: "a missing key",
  ValueExpected: "a missing value",
  ColonExpected: "a missing colon",
  CommaExpected: "a missing comma",
  CloseBraceExpected: "a missing }",
  CloseBracketExpected: "a missing ]",
  EndOfFileExpected: "text after the end of the JSON",
  UnexpectedEndOfString: "a string that is not closed",
  InvalidEscapeCharacter: "a backslash that starts no escape (write \\\\ in Windows paths)",
  InvalidCharacter: "a raw tab or control character in a string",
};

/** The first reason why a document does not parse. */
export function syntaxFaultOf({ file, text, syntax }: Document): SyntaxFault {
  if (text.includes("\0")) return { kind: "encoding", range: [0, 0], description: "text that is not UTF-8" };
  if (text.trim() === "") return { kind: "empty", range: [0, 0], description: "no content" };

  if (text.startsWith("```")) return { kind: "other", range: [0, 3], description: "a Markdown code fence around it" };

  const isStrict = syntax === "json";
  let fault: SyntaxFault | undefined;
  let lastComma = -1;
  let depth = 0;
  const enter = (): void => {
    if (++depth > MAX_NESTING)
      throw new InputError(`Cannot check ${file}: it nests deeper than ${MAX_NESTING} levels.`);
  };
  const leave = (): void => {
    depth--;
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onSeparator(character, offset) {
        if (character === ",") lastComma = offset;
      },
      onComment(offset, length) {
        if (isStrict) fault ??= { kind: "comment", range: [offset, offset + length], description: "a comment" };
      },
      onError(code, offset, length) {
        fault ??= /^,\s*[\]}]$/.test(text.slice(lastComma, offset + 1))
          ? { kind: "trailing-comma", range: [lastComma, lastComma + 1], description: "a trailing comma" }
          : {
              kind: "other",
              range: [offset, offset + length],
              description: DESCRIPTIONS[printParseErrorCode(code)] ?? "a malformed value",
            };
      },
    },
    { allowTrailingComma: !isStrict },
  );
  return fault ?? { kind: "other", range: [0, 0], description: "a character that JSON does not allow" };
}
