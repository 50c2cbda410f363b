import { dirname } from "node:path";
import { below, itemPlaces, oneOrMore, valueOf } from "../documents/document.ts";
import { sanitise } from "../loadout/deny-rules.ts";
import { nearest } from "../text/nearest.ts";
import { quote } from "../text/words.ts";
import { likely } from "../wording/shape-repair.ts";
import type { Rule } from "./rule.ts";

const EFFECTS = { enabledMcpjsonServers: "approves", disabledMcpjsonServers: "turns off" };

export const validServerList: Rule = {
  name: "valid-server-list",
  summary: "The lists that enable and disable a project's servers name servers that exist.",
  level: "warn",
  preset: "recommended",
  *check({ workspace, loadout }) {
    const names = loadout.servers.filter(({ scope }) => scope === "project").map(({ name }) => name);
    const known = new Set(names.map(sanitise));
    // Without a readable .mcp.json of its own, the names may be for one that is not in the repository.
    const seesServers = loadout.servers.some(
      ({ scope, place }) => scope === "project" && dirname(place.document.file) === workspace.root,
    );

    for (const { scope, place: settings } of loadout.settings) {
      const toggles = below(settings, "disabledMcpServers");
      if (itemPlaces(toggles).length > 0) {
        const problem = "Claude Code does not read disabledMcpServers from settings, so these servers still run.";
        yield {
          place: toggles,
          problem,
          remedy: 'For servers in .mcp.json, the key is "disabledMcpjsonServers". Turn others off with /mcp.',
        };
      }
      if (!seesServers || (scope !== "project" && scope !== "local")) continue;
      for (const [key, effect] of Object.entries(EFFECTS)) {
        for (const place of oneOrMore(below(settings, key))) {
          const name = valueOf(place);
          if (typeof name !== "string" || known.has(sanitise(name))) continue;
          const meant = nearest(name, names);
          const repair =
            meant === undefined
              ? likely("Remove it", { kind: "remove" })
              : likely(`Write ${quote(meant)}`, { kind: "set", value: meant });
          yield {
            ...repair,
            place,
            server: name,
            problem: `${key} ${effect} only servers in .mcp.json, which has none named ${quote(name)}.`,
          };
        }
      }
    }
  },
};
