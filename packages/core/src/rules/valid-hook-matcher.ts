import { below, itemPlaces, valueOf } from "../documents/document.ts";
import { splitToolName } from "../loadout/deny-rules.ts";
import type { Loadout } from "../loadout/loadout.ts";
import { quote } from "../text/words.ts";
import { serverText } from "../wording/drops.ts";
import { likely } from "../wording/shape-repair.ts";
import type { Rule } from "./rule.ts";
import { unknownTool } from "./shared/tool-references.ts";

const TOOL_EVENTS = ["PreToolUse", "PostToolUse", "PostToolUseFailure", "PermissionRequest", "PermissionDenied"];

/** Such a matcher is a list of exact names. Any other is a regular expression, which is never run here. */
const EXACT_NAMES = /^[\w|-]+$/;

function missOf(name: string, loadout: Loadout): { why: string; meant?: string } | undefined {
  const parts = splitToolName(name);
  if (parts && !parts.tool)
    return { why: "a plain matcher must be a tool's whole name", meant: `mcp__${parts.server}__.*` };
  const unknown = parts && unknownTool(name, loadout);
  return (
    unknown && {
      meant: unknown.meant,
      why: `${serverText({ name: unknown.server })} has no tool ${quote(unknown.tool)}`,
    }
  );
}

export const validHookMatcher: Rule = {
  name: "valid-hook-matcher",
  summary: "Each hook matcher for an MCP tool can match one.",
  level: "warn",
  preset: "recommended",
  *check({ loadout }) {
    const groups = loadout.settings.flatMap(({ place }) =>
      TOOL_EVENTS.flatMap((event) => itemPlaces(below(place, "hooks", event))),
    );
    for (const place of groups.map((group) => below(group, "matcher"))) {
      const matcher = valueOf(place);
      if (typeof matcher !== "string" || !EXACT_NAMES.test(matcher)) continue;
      const names = matcher.split("|");
      for (const name of names) {
        const { why, meant } = missOf(name, loadout) ?? {};
        if (!why) continue;
        const value = names.map((other) => (other === name ? meant : other)).join("|");
        const repair =
          meant === undefined
            ? { remedy: "Correct or remove it." }
            : likely(`Write ${quote(meant)}`, { kind: "set", value });
        yield { ...repair, place, subject: name, problem: `This hook never runs for ${quote(name)}: ${why}.` };
      }
    }
  },
};
