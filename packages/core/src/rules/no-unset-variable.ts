import { placeKey } from "../documents/document.ts";
import { serverText } from "../wording/drops.ts";
import type { Rule } from "./rule.ts";
import { entryStrings } from "./shared/entry-strings.ts";

export const noUnsetVariable: Rule = {
  name: "no-unset-variable",
  summary: "On this machine, every variable that a server names has a value.",
  level: "warn",
  preset: "recommended",
  *check({ workspace, loadout }) {
    if (!workspace.machine) return;
    for (const { place, server, field, isShellText } of entryStrings(loadout)) {
      const key = placeKey(place);
      const own = server.entry?.type === "stdio" && field === "args" ? server.entry.env : {};
      // A program such as mcp-remote expands its arguments from its own environment.
      const unset = server.unexpanded.filter(
        ({ why, name, place: at }) => why === "unset" && placeKey(at) === key && !Object.hasOwn(own, name),
      );
      const [first] = unset;
      if (!first || isShellText || first.name.startsWith("user_config.")) continue;
      yield {
        place,
        server: server.name,
        fault: key,
        problem: `${first.name} is not set, so ${serverText(server)} gets the text \${${first.name}}.`,
        remedy: `Set it in the shell or under "env" in settings, or give a default: \${${first.name}:-…}.`,
      };
    }
  },
};
