import { below, itemPlaces, valueOf } from "../documents/document.ts";
import { loadedServers } from "../loadout/cost.ts";
import { sanitise, splitToolName, toolPrefix } from "../loadout/deny-rules.ts";
import type { Loadout } from "../loadout/loadout.ts";
import { quote } from "../text/words.ts";
import { serverText } from "../wording/drops.ts";
import { likely } from "../wording/shape-repair.ts";
import { since } from "../wording/tool-search.ts";
import type { Rule } from "./rule.ts";
import { unknownTool } from "./shared/tool-references.ts";

interface Miss {
  why: string;
  meant?: string;
  server?: string;
  tool?: string;
}

/** A rule for a server in sight, written with other separators than two underscores. */
function wrongSeparators(rule: string, loadout: Loadout): Miss | undefined {
  for (const { name } of loadedServers(loadout)) {
    const rest = rule.replace(/^mcp[_:.]/, "");
    if (rest === rule || !rest.startsWith(name) || !/^($|[_:.])/.test(rest.slice(name.length))) continue;
    return {
      why: "the parts of an MCP rule are joined by two underscores",
      meant: toolPrefix(name) + (rest.slice(name.length).replace(/^[_:.]+/, "") || "*"),
    };
  }
  return undefined;
}

function missOf(rule: string, list: string, loadout: Loadout): Miss | undefined {
  const parts = splitToolName(rule);
  if (!parts) return wrongSeparators(rule, loadout);
  if (rule.includes("(")) return { why: "an MCP rule takes no brackets", meant: rule.slice(0, rule.indexOf("(")) };
  if (parts.tool === "") return { why: "it ends before the tool's name", meant: `${rule}*` };
  if (list === "allow" && parts.server.includes("*"))
    return { why: 'an allow rule must name its server in full, as in "mcp__docs__*"' };
  const spelled = rule.replace(/:\*$/, "__*").split("*").map(sanitise).join("*");
  if (spelled !== rule) return { why: "in a tool's name, all but letters, digits, _ and - becomes _", meant: spelled };
  const unknown = unknownTool(rule, loadout);
  return unknown && { ...unknown, why: `${serverText({ name: unknown.server })} has no tool ${quote(unknown.tool)}` };
}

export const validPermissionRule: Rule = {
  name: "valid-permission-rule",
  summary: "Each permission rule for an MCP tool can match one.",
  level: "warn",
  preset: "recommended",
  *check({ loadout }) {
    for (const { place: settings, scope } of loadout.settings) {
      for (const list of ["allow", "ask", "deny"]) {
        for (const place of itemPlaces(below(settings, "permissions", list))) {
          const rule = valueOf(place);
          const miss = typeof rule === "string" && rule.startsWith("mcp") ? missOf(rule, list, loadout) : undefined;
          // The user's and the organisation's rules also serve other projects, whose servers may differ.
          if (
            !miss ||
            (miss.tool !== undefined && miss.meant === undefined && scope !== "project" && scope !== "local")
          )
            continue;
          const { why, meant, server, tool } = miss;
          // A rule that starts to match changes what may run, so it is the user's call.
          const repair =
            meant === undefined
              ? { remedy: "Correct or remove it." }
              : likely(`Write ${quote(meant)}`, { kind: "set", value: meant });
          yield {
            ...repair,
            place,
            server,
            tool,
            problem: `The ${list} rule ${quote(rule as string)} matches nothing: ${why}.`,
          };
        }
      }
    }
    for (const place of loadout.inertDenyRules) {
      yield {
        place,
        problem: `This deny rule matches nothing, since wildcards work only from ${since("denyWildcards")}.`,
        remedy: "List each tool, or update Claude Code.",
      };
    }
  },
};
