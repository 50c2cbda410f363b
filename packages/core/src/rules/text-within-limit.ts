import { loadedServers } from "../loadout/cost.ts";
import { isOffered } from "../loadout/tools.ts";
import { count, quote } from "../text/words.ts";
import { cutText, isCut } from "../wording/cuts.ts";
import type { Rule } from "./rule.ts";

export const textWithinLimit: Rule = {
  name: "text-within-limit",
  summary: "Your server's descriptions and instructions fit, upfront and in a search.",
  level: "error",
  preset: "recommended",
  audiences: ["author"],
  *check({ loadout }) {
    const limits = loadout.textLimits;
    if (!limits) return;
    for (const { name: server, place, instructions, tools = [] } of loadedServers(loadout)) {
      if (isCut(instructions)) {
        yield {
          place,
          server,
          inCatalog: ["instructions"],
          problem: `The instructions are cut at ${cutText(instructions)}.`,
          remedy: "Put the key details first, and say when to search for these tools.",
        };
      }
      for (const { ownName, index, description } of tools.filter(isOffered)) {
        if (!isCut(description)) continue;
        const afterSearch = description.length > limits.searched ? `is cut at ${count(limits.searched)}` : "is whole";
        yield {
          place,
          server,
          tool: ownName,
          subject: ownName,
          inCatalog: ["tools", index, "description"],
          problem:
            `Loaded upfront, the description of ${quote(ownName)} is cut at ${cutText(description)}. ` +
            `A search cannot match that text either; once found, the description ${afterSearch}.`,
          remedy: "Put the key details first, and move the rest into parameter descriptions or a resource.",
        };
      }
    }
  },
};
