import { searchState, words } from "@loadlint/core";
import { code, document, prose, table } from "../../formats/markdown-text.ts";
import { amountText, countText } from "../digest.ts";
import type { Change, ServerChange, ServerState, Totals } from "./change.ts";

const { aboutTokens, count, listOf, roundedTokens } = words;

export interface ChangeReport extends Change {
  /** The project's folder, from the top of the repository. */
  project: string;
  since: string;
  commit: string;
}

const signed = (tokens: number): string =>
  tokens === 0 ? "0" : `${tokens > 0 ? "+" : "−"}${roundedTokens(Math.abs(tokens))}`;

function headline({ upfrontChange, knownUpfrontChange: known, servers }: Change): string {
  const moved = `**${words.capitalise(aboutTokens(Math.abs(known)))} ${known > 0 ? "more" : "fewer"}** load before the first prompt`;
  if (upfrontChange !== null) return known === 0 ? "**No change** in upfront tokens." : `${moved}.`;
  const unknown = listOf(
    servers.filter((server) => server.upfrontChange === null).map(({ name }) => code(name)),
    "and",
    6,
  );
  const opening = known === 0 ? "No measured server changed in upfront tokens" : `${moved}, over the measured servers`;
  return `${opening}. **The change is unknown** for ${unknown}. Commit a \`loadlint snapshot\` to measure later changes.`;
}

function searchLine({ before, after }: Change): string {
  const { enabled, because } = after.toolSearch;
  return enabled === before.toolSearch.enabled
    ? ""
    : `**Tool search is now ${searchState(enabled)}**, because ${prose(because)}.`;
}

function totalsColumn({ release, toolSearch, tokens, tools }: Totals): Record<string, string> {
  const bounded = (text: string): string =>
    tokens.upfront === null || (tokens.atLeast && text === "0") ? "?" : `${tokens.atLeast ? "at least " : ""}${text}`;
  return {
    "Tool search": searchState(toolSearch.enabled),
    "Upfront tokens": bounded(amountText(tokens.upfront, tokens.estimated)),
    "Upfront tools": bounded(count(tools.upfront)),
    "Deferred tools": bounded(count(tools.deferred)),
    "Claude Code": release,
  };
}

function statusNote(before: ServerState, after: ServerState): string {
  if (after.status === "absent") return "removed";
  if (before.status === "absent") return after.status === "loaded" ? "added" : `added, but ${after.status}`;
  return `was ${before.status}, now ${after.status}`;
}

function serverRow({ name, before, after, upfrontChange, addedTools, removedTools }: ServerChange): string[] {
  const both = (text: (state: ServerState) => string): string => [...new Set([before, after].map(text))].join(" → ");
  const notes = [
    before.status !== after.status && statusNote(before, after),
    after.alwaysLoad && !before.alwaysLoad && "gains alwaysLoad",
    before.alwaysLoad && !after.alwaysLoad && after.status === "loaded" && "loses alwaysLoad",
    addedTools.length > 0 && `gains ${listOf(addedTools.map(code))}`,
    removedTools.length > 0 && `loses ${listOf(removedTools.map(code))}`,
    before.estimated && !after.estimated && after.status === "loaded" && "was an estimate",
    after.stale && "snapshot out of date",
  ];
  return [
    code(name),
    both(({ tools }) => countText(tools)),
    both(({ upfrontTokens, estimated }) => amountText(upfrontTokens, estimated)),
    upfrontChange === null ? "?" : signed(upfrontChange),
    notes.filter(Boolean).join("; "),
  ];
}

export function changeMarkdown(report: ChangeReport): string {
  const { project, since, commit, servers } = report;
  const [before, after] = [totalsColumn(report.before), totalsColumn(report.after)];
  const totals = Object.entries(before).map(([label, text]) => [label, text, after[label] ?? ""]);
  return document([
    `## What Claude Code loads${project ? ` in ${code(project)}` : ""}, since ${code(since)}`,
    headline(report),
    searchLine(report),
    table({ "In all": "left", [`At ${code(commit.slice(0, 7))}`]: "right", Now: "right" }, totals),
    table(
      { Server: "left", Tools: "right", "Upfront tokens": "right", Change: "right", Notes: "left" },
      servers.map(serverRow),
    ),
  ]);
}
