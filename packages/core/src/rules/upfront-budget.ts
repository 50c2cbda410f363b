import { below, type Place } from "../documents/document.ts";
import { costOf, countedTotal, loadedServers } from "../loadout/cost.ts";
import type { Server } from "../loadout/loadout.ts";
import { aboutTokens, count, listOf, plural, quote, roundedTokens } from "../text/words.ts";
import { elsewhere } from "../wording/places.ts";
import { searchFault, searchReason, searchRemedy } from "../wording/tool-search.ts";
import type { Rule } from "./rule.ts";

const keyOf = ({ place, entry }: Server): Place => (entry?.alwaysLoad ? below(place, "alwaysLoad") : place);

export const upfrontBudget: Rule<{ maxTokens: number; maxTools: number }> = {
  name: "upfront-budget",
  summary: "All that loads before the first prompt stays within a budget of tokens and of tools.",
  level: "error",
  preset: "recommended",
  options: { maxTokens: 20_000, maxTools: 50 },
  *check({ workspace, loadout, options: { maxTokens, maxTools } }) {
    const { upfrontTokens, upfrontTools, isComplete } = countedTotal(loadout);
    const exceeded = [
      ...(upfrontTokens > maxTokens ? [`${count(maxTokens)} tokens`] : []),
      ...(upfrontTools > maxTools ? [`${plural(maxTools, "tool")} (the model chooses worse past 30 to 50)`] : []),
    ];
    if (exceeded.length === 0) return;

    const tokensOf = (server: Server): number => costOf(server, loadout)?.upfrontTokens ?? 0;
    const servers = loadedServers(loadout)
      .filter(({ tools }) => tools)
      .sort((a, b) => tokensOf(b) - tokensOf(a));
    const [heaviest] = servers;
    if (!heaviest) return;
    const load =
      upfrontTools > 0
        ? `${plural(upfrontTools, "tool")} (${aboutTokens(upfrontTokens)})`
        : `tool names and instructions of ${aboutTokens(upfrontTokens)}`;
    const cost = `${isComplete ? "" : "at least "}${load} load before the first prompt, over the budget of ${listOf(exceeded)}`;
    const shares = `Most comes from ${listOf(servers.slice(0, 3).map((server) => `${quote(server.name)} (${roundedTokens(tokensOf(server))})`))}.`;

    const { enabled, reason, decidedBy } = loadout.toolSearch;
    if (enabled !== false) {
      yield {
        place: keyOf(heaviest),
        server: heaviest.name,
        fault: `size:${heaviest.id}`,
        problem: `In all, ${cost}. ${shares}`,
        remedy: "Keep alwaysLoad for tools that are needed every turn, and deny those that you do not use.",
      };
      return;
    }
    // A cause that the organisation or the shell sets is not this project's to change.
    const place = decidedBy && workspace.documents.includes(decidedBy.document) ? decidedBy : heaviest.place;
    yield {
      place,
      fault: searchFault(reason),
      problem: `Tool search is off because ${searchReason(loadout)}${elsewhere(workspace, decidedBy, place)}, so ${cost}. ${shares}`,
      remedy: `${searchRemedy(loadout) ?? "Turn tool search on."} Or load fewer tools.`,
      related: decidedBy && decidedBy !== place ? [{ place: decidedBy, label: "turned off at" }] : [],
    };
  },
};
