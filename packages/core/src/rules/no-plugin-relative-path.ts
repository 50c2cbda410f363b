import { quote } from "../text/words.ts";
import { likely } from "../wording/shape-repair.ts";
import type { Rule } from "./rule.ts";
import { entryStrings } from "./shared/entry-strings.ts";

const ROOT = "${CLAUDE_PLUGIN_ROOT}";
const SCRIPT = /^[\w./-]+\.(?:[cm]?[jt]s|py|sh|rb|jar)$/;

export const noPluginRelativePath: Rule = {
  name: "no-plugin-relative-path",
  summary: "A plugin's server finds the plugin's own files through CLAUDE_PLUGIN_ROOT.",
  level: "error",
  preset: "recommended",
  *check({ loadout }) {
    for (const { text, place, server, field } of entryStrings(loadout)) {
      const { plugin, entry } = server;
      if (!plugin || entry?.type !== "stdio" || field === "env") continue;
      const about = { place, server: server.name };
      const [defaulted] = /\$\{CLAUDE_PLUGIN_ROOT:-[^}]{0,200}\}/.exec(text) ?? [];
      if (defaulted) {
        yield {
          ...about,
          problem: `Even inside a plugin, ${defaulted} gives its default and not the plugin's folder.`,
          ...likely(`Write ${ROOT}`, { kind: "replace", from: defaulted, to: ROOT }),
        };
      }
      // Another argument may set the folder, as in `uv run --directory`.
      const isAnchored = entry.args.some(
        (arg) => arg.includes("CLAUDE_PLUGIN_ROOT") && !SCRIPT.test(arg.replace(ROOT, "")),
      );
      const isPath = field === "command" ? /^[\w.][\w.-]*\//.test(text) : SCRIPT.test(text) && !isAnchored;
      if (!isPath || text.startsWith("/") || !plugin.holds(text)) continue;
      const value = `${ROOT}/${text.replace(/^\.\//, "")}`;
      yield {
        ...about,
        problem: `A plugin's server starts in the user's project, where ${quote(text)} is not the plugin's file.`,
        ...likely(`Write ${quote(value)}`, { kind: "set", value }),
      };
    }
  },
};
