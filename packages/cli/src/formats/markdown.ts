import type { Message } from "@loadlint/core";
import type { Formatter } from "./format.ts";
import { bullets, code, document, prose, section } from "./markdown-text.ts";
import { baseOf, pathOrName, placeText } from "./repository.ts";

function item(file: string, message: Message, base: string): string {
  const level = message.severity === 2 ? "**Error**" : "Warning";
  const related = message.related.map(
    (place) => `\n  - ${prose(place.message)} ${code(placeText(place.filePath, place, base))}`,
  );
  return `${level} ${code(message.ruleId)} at ${code(placeText(file, message, base))}: ${prose(message.message)}${related.join("")}`;
}

/** The summary indents its counts by rule. */
const summaryLine = (line: string): string => (line.startsWith(" ") ? `- ${prose(line)}` : prose(line));

export const markdown: Formatter = (report, { cwd }) => {
  const { results, failures = [], summary } = report;
  const base = baseOf(report, cwd);
  const files = results.map(({ filePath, messages }) =>
    section(code(pathOrName(filePath, base)), bullets(messages.map((message) => item(filePath, message, base)))),
  );
  return document([
    "## loadlint",
    ...files,
    section("Not checked", bullets(failures.map(({ message }) => prose(message)))),
    section("Summary", summary.map(summaryLine).join("\n\n")),
  ]);
};
