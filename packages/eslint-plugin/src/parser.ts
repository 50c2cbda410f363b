import type { AST, Linter } from "eslint";
import { parseForESLint } from "jsonc-eslint-parser";

function emptyProgram(text: string): AST.Program {
  const start = { line: 1, column: 0 };
  const loc = { start, end: start };
  return { type: "Program", sourceType: "module", body: [], tokens: [], comments: [], range: [0, text.length], loc };
}

/**
 * Gives other plugins' rules their tree, and never fails. It disagrees with `JSON.parse` in both directions and its
 * errors quote the text, which may hold a secret, so syntax is left to the core.
 */
export const parser: Linter.Parser = {
  meta: { name: "loadlint/parser" },
  parseForESLint(text: string) {
    try {
      return parseForESLint(text);
    } catch {
      return { ast: emptyProgram(text) };
    }
  },
};
