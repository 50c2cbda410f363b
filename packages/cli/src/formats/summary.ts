import { groupBy, type LintRun, type Message, sum, words } from "@loadlint/core";
import { shownPath } from "../terminal/paths.ts";
import { allMessages, countsOf } from "./format.ts";

const { count, listOf, plural } = words;

export function tally(messages: readonly Pick<Message, "severity">[]): string {
  const { errors, warnings } = countsOf(messages);
  const parts = [
    ...(errors > 0 ? [plural(errors, "error")] : []),
    ...(warnings > 0 ? [plural(warnings, "warning")] : []),
  ];
  return parts.length > 0 ? listOf(parts) : "No findings";
}

function byRule(messages: readonly Message[]): string[] {
  const rules = [...groupBy(messages, ({ ruleId }) => ruleId)].sort(([, a], [, b]) => b.length - a.length);
  return rules.map(([rule, { length }]) => `  ${count(length).padStart(6)}  ${rule}`);
}

function checkedLine({ results, projects, baselined }: LintRun, messages: readonly Message[]): string {
  const targets = [...new Set(projects.map(({ target }) => words.printable(target)))];
  const scope = projects.length > 1 ? `${plural(projects.length, "project")}, ` : "";
  const servers = plural(
    sum(projects, (project) => project.servers),
    "server",
  );
  const held = baselined > 0 ? ` The baseline holds ${count(baselined)} more.` : "";
  return `${tally(messages)} in ${scope}${plural(results.length, "file")} and ${servers}, for Claude Code ${listOf(targets)}.${held}`;
}

function unknownCostLine({ projects }: LintRun): string[] {
  const names = projects.flatMap(({ unknownCost }) => unknownCost);
  if (names.length === 0) return [];
  const which = projects.length > 1 ? plural(names.length, "server") : listOf(names, "and", 6);
  return [`The tools and cost of ${which} are unknown. Run \`loadlint snapshot\` to record them.`];
}

/** The end of a run. It never reads as an all-clear for servers that were not seen. */
export function summaryOf(run: LintRun, sawMachine: boolean, cwd: string): string[] {
  const messages = allMessages(run.results);
  const fixable = messages.filter(({ fix }) => fix).length;
  const skipped = run.skipped.map((file) => shownPath(file, cwd));
  return [
    run.results.length > 0
      ? checkedLine(run, messages)
      : "Nothing was checked: no Claude Code configuration was found here.",
    ...(run.projects.length > 1 ? byRule(messages) : []),
    ...(run.failures.length > 0 ? [`${plural(run.failures.length, "project")} could not be checked.`] : []),
    ...(skipped.length > 0 && run.results.length === 0
      ? [`Claude Code does not read ${listOf(skipped)}. To check a file that you pass to it, use --mcp-config.`]
      : []),
    ...(fixable > 0 ? [`\`loadlint --fix\` mends ${count(fixable)}.`] : []),
    ...unknownCostLine(run),
    sawMachine
      ? "claude.ai connectors are not seen. `loadlint explain --live` shows all else that loads, and its cost."
      : "Your personal servers and claude.ai connectors were not checked. `loadlint explain --live` adds the personal ones and shows what it all costs.",
  ];
}
