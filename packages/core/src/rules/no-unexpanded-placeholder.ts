import { placeKey } from "../documents/document.ts";
import { quote } from "../text/words.ts";
import { certain, likely } from "../wording/shape-repair.ts";
import type { Rule } from "./rule.ts";
import { type EntryString, entryStrings } from "./shared/entry-strings.ts";

interface Form {
  pattern: RegExp;
  /** The same thing in Claude Code's syntax. */
  rewrite?: (match: RegExpExecArray, found: EntryString) => string;
  isCertain?: boolean;
  remedy?: string;
}

const reference = ([, name = ""]: RegExpExecArray): string => `\${${name}}`;

const FORMS: Form[] = [
  { pattern: /\$\{env[:.]([A-Za-z_]\w*)\}/, rewrite: reference, isCertain: true },
  { pattern: /\$\{\{ ?(?:env|secrets)\.(\w+) ?\}\}/, rewrite: reference },
  { pattern: /(?<!\$)\{env:(\w+)\}/, rewrite: reference, isCertain: true },
  { pattern: /\$\{input:([\w.-]+)\}/, rewrite: ([, name = ""]) => `\${${name.replace(/\W/g, "_").toUpperCase()}}` },
  {
    pattern: /\$\{workspace(?:Folder|Root)\}/,
    rewrite: (_, { server }) => (server.plugin ? "${CLAUDE_PROJECT_DIR}" : "${CLAUDE_PROJECT_DIR:-.}"),
  },
  { pattern: /\$\{userHome\}/, rewrite: () => "${HOME}" },
  {
    pattern: /\$\{([A-Z_][A-Z0-9_]*)(?::?[-=]|:(?![-?]))(?<!:-)([^${}]{0,200})\}/,
    rewrite: ([, name = "", fallback = ""]) => `\${${name}:-${fallback}}`,
  },
  { pattern: /\$\{\w+:\?[^}]{0,200}\}/, remedy: "Only ${NAME} and ${NAME:-default} are expanded." },
  { pattern: /(?<=\$\{\w+:-[^${}]{0,200})\$\{\w+\}/, remedy: "A default cannot hold another variable." },
  { pattern: /(?<=^|[\s=:/])\$([A-Z][A-Z0-9_]+)(?=$|[\s/\\:@&])/, rewrite: reference },
  { pattern: /(?<![\w%])%([A-Z][A-Z_]{2,}[A-Z0-9_]*)%/, rewrite: reference },
  { pattern: /(?<![\w$])\{\{ ?([A-Z][A-Z0-9_]+) ?\}\}/, rewrite: reference },
  {
    pattern: /^\$\([^)]{1,200}\)$/,
    remedy: 'No shell runs it. Start the server through "sh", "-c", or use a headersHelper.',
  },
];

/** Many servers expand `~` in their own arguments, but nothing expands it in the command. */
const HOME_IN_COMMAND: Form = { pattern: /^~(?=[\\/])/, rewrite: () => "${HOME}", isCertain: true };

export const noUnexpandedPlaceholder: Rule = {
  name: "no-unexpanded-placeholder",
  summary: "Variables in a server's entry are written in a form that Claude Code expands.",
  level: "error",
  preset: "recommended",
  *check({ loadout }) {
    for (const found of entryStrings(loadout)) {
      const { text, place, server, field, isShellText } = found;
      if (isShellText || !/[$%{~]/.test(text)) continue;
      for (const { pattern, rewrite, isCertain, remedy } of field === "command" ? [HOME_IN_COMMAND, ...FORMS] : FORMS) {
        const match = pattern.exec(text);
        if (!match) continue;
        const to = rewrite?.(match, found);
        yield {
          place,
          server: server.name,
          fault: placeKey(place),
          problem: `Claude Code does not expand ${quote(match[0])}, so the server gets those very characters.`,
          ...(to === undefined
            ? { remedy }
            : (isCertain ? certain : likely)(`Write ${to}`, { kind: "replace", from: match[0], to })),
        };
        break;
      }
    }
  },
};
