import { groupBy } from "../collections.ts";
import { placeKey } from "../documents/document.ts";
import type { Outcome } from "../loadout/resolve.ts";
import { joinSpans, type ReleaseSpan, spansText } from "../releases/target.ts";
import type { Report, Rule, RuleContext, RuleInfo } from "../rules/rule.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Choice } from "./choices.ts";
import type { Ignores } from "./ignores.ts";

/** One fault, over all the targeted releases on which it holds. */
export interface Finding extends Omit<Report, "subject" | "variant" | "briefly" | "fault"> {
  rule: string;
  level: Choice["level"];
  /** Absent when it holds on every targeted release. */
  releases?: ReleaseSpan[];
}

interface Occurrence {
  choice: Choice;
  report: Report;
  span: ReleaseSpan;
}

export interface Check {
  workspace: Workspace;
  outcomes: readonly Outcome[];
  choices: readonly Choice[];
  ignores: Ignores;
  audience: RuleContext<unknown>["audience"];
}

export const canRun = (rule: RuleInfo, workspace: Workspace, audience: Check["audience"]): rule is Rule =>
  "check" in rule &&
  (rule.audiences?.includes(audience) ?? audience === "user") &&
  (!rule.needsMachine || workspace.machine !== undefined);

/** Keeps the reports of one rule for each fault. The rule's own level decides, so that every adapter agrees. */
function oneRulePerFault(occurrences: readonly Occurrence[]): Occurrence[] {
  const speakers = new Map<string, RuleInfo>();
  for (const {
    choice: { rule },
    report: { fault },
  } of occurrences) {
    const current = fault === undefined ? undefined : speakers.get(fault);
    if (fault !== undefined && (!current || (current.level === "warn" && rule.level === "error")))
      speakers.set(fault, rule);
  }
  return occurrences.filter(
    ({ choice, report }) => report.fault === undefined || speakers.get(report.fault) === choice.rule,
  );
}

function checkOutcome({ workspace, choices, ignores, audience }: Check, span: Outcome): Occurrence[] {
  const occurrences: Occurrence[] = [];
  for (const choice of choices) {
    const { rule, options } = choice;
    if (!canRun(rule, workspace, audience)) continue;
    const isIgnored: RuleContext<unknown>["isIgnored"] = (about) => ignores.hides(workspace, rule.name, about);
    for (const report of rule.check({ workspace, loadout: span.loadout, options, audience, isIgnored }))
      occurrences.push({ choice, report, span });
  }
  // Ignoring a fault must not bring out a second rule's report of it.
  return oneRulePerFault(occurrences).filter(
    ({ choice, report }) => !ignores.hides(workspace, choice.rule.name, report),
  );
}

const spansOf = (occurrences: readonly Occurrence[]): ReleaseSpan[] =>
  joinSpans([...new Set(occurrences.map(({ span }) => span))]);

function merge(occurrences: [Occurrence, ...Occurrence[]], outcomes: readonly Outcome[]): Finding {
  const [{ choice, report }] = occurrences;
  const isEverywhere = new Set(occurrences.map(({ span }) => span)).size === outcomes.length;
  const variants = [...groupBy(occurrences, (occurrence) => occurrence.report.variant).values()];
  const told = ([{ report: newest }]: (typeof variants)[number], index: number): string =>
    (index > 0 ? newest.briefly : undefined) ?? newest.problem;
  const problem =
    isEverywhere && variants.length === 1
      ? report.problem
      : variants.map((variant, index) => `On ${spansText(spansOf(variant))}: ${told(variant, index)}`).join(" ");
  return {
    ...report,
    problem,
    rule: choice.rule.name,
    level: choice.level,
    releases: isEverywhere ? undefined : spansOf(occurrences),
  };
}

/** Runs the rules on each span of releases, and joins what they say of one place. */
export function check(job: Check): Finding[] {
  const occurrences = job.outcomes.flatMap((outcome) => checkOutcome(job, outcome));
  const groups = groupBy(
    occurrences,
    ({ choice, report }) => `${choice.rule.name} ${placeKey(report.place)} ${report.subject ?? ""}`,
  );
  return Array.from(groups.values(), (group) => merge(group, job.outcomes));
}
