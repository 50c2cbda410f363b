import { jsonText } from "../terminal/inert.ts";
import type { Formatter } from "./format.ts";
import { baseOf, findingsOf, pathOrName, relatedLines } from "./repository.ts";

/** GitLab's Code Quality report. It has no field for related places, so they follow the description. */
export const gitlab: Formatter = (report, { cwd }) => {
  const base = baseOf(report, cwd);
  const issues = findingsOf(report.results, base).map(({ file, message, fingerprint }) => ({
    description: [message.message, ...relatedLines(message, base).map((line) => `(${line})`)].join(" "),
    check_name: message.ruleId,
    fingerprint,
    severity: message.severity === 2 ? "major" : "minor",
    location: { path: pathOrName(file, base), lines: { begin: message.line, end: message.endLine } },
  }));
  return jsonText(issues, 2);
};
