import { below, type Document, membersOf, type Place, placeIn, placeKey, valueOf } from "../documents/document.ts";
import { isObject } from "../documents/json.ts";
import type { Loadout } from "../loadout/loadout.ts";
import { nearest } from "../text/nearest.ts";
import { quote } from "../text/words.ts";
import { certain } from "../wording/shape-repair.ts";
import type { SettingsScope } from "../workspace/workspace.ts";
import type { Report, Rule } from "./rule.ts";
import { lostNames, neverLoad } from "./shared/lost-servers.ts";

const HOMES: Partial<Record<SettingsScope, string>> = {
  user: "~/.claude.json, with `claude mcp add --scope user`",
  managed: 'managed-mcp.json, or under "managedMcpServers"',
};

const looksLikeEntry = (value: unknown): boolean =>
  isObject(value) && ["command", "url", "serverUrl", "httpUrl"].some((key) => key in value);

function* underOtherKeys(document: Document, loadout: Loadout, takesBareMap: boolean): Generator<Report> {
  const hasRealKey = valueOf(placeIn(document, "mcpServers")) !== undefined;
  const bare: [string, Place][] = [];
  for (const [key, top] of membersOf(placeIn(document))) {
    if (key === "mcpServers") continue;
    if (looksLikeEntry(valueOf(top))) bare.push([key, top]);
    const isOtherClients =
      ["servers", "mcp", "context_servers"].includes(key) || nearest(key, ["mcpServers"]) !== undefined;
    const map = key === "mcp" && isObject(valueOf(below(top, "servers"))) ? below(top, "servers") : top;
    const names = isOtherClients && !looksLikeEntry(valueOf(top)) ? lostNames(map, loadout) : [];
    if (names.length === 0) continue;
    const repair =
      hasRealKey || map !== top
        ? { remedy: 'Move them under a top-level "mcpServers".' }
        : certain('Rename it to "mcpServers"', { kind: "rename", key: "mcpServers" });
    yield {
      ...repair,
      place: top,
      fault: placeKey(top),
      problem: `Claude Code reads servers from "mcpServers", not ${quote(key)}, so ${neverLoad(names)}.`,
    };
  }
  const [first] = bare;
  if (!first || (takesBareMap && !hasRealKey)) return;
  yield {
    place: first[1],
    problem: `Servers must stand under "mcpServers", so ${neverLoad(bare.map(([key]) => key))}.`,
    remedy: 'Move each into "mcpServers".',
  };
}

export const noMisplacedServers: Rule = {
  name: "no-misplaced-servers",
  summary: "Servers stand under a key that Claude Code reads, in a file that can hold them.",
  level: "error",
  preset: "recommended",
  *check({ workspace, loadout }) {
    for (const { scope, place: top } of workspace.settings.filter((source) => source.scope !== "state")) {
      const place = below(top, "mcpServers");
      const names = lostNames(place, loadout);
      if (names.length === 0) continue;
      yield {
        place,
        problem: `Claude Code does not read servers from settings, so ${neverLoad(names)}.`,
        remedy: `Move them to ${HOMES[scope] ?? ".mcp.json in the project's top folder"}.`,
      };
    }
    for (const { scope, place } of workspace.serverSources) {
      if (scope !== "user" && scope !== "local") yield* underOtherKeys(place.document, loadout, false);
    }
    for (const { manifest, serverMaps, missingFiles } of workspace.plugins) {
      for (const { document } of serverMaps) if (document !== manifest) yield* underOtherKeys(document, loadout, true);
      for (const place of missingFiles.filter(
        () => !loadout.rejections.some(({ document }) => document === manifest),
      )) {
        yield {
          place,
          problem: "The plugin holds no file at this path, so the servers in it never load.",
          remedy: "Correct the path, which starts from the plugin's top folder.",
        };
      }
    }
    for (const { document } of workspace.subagents) {
      const place = placeIn(document, "mcpServers");
      const value = valueOf(place);
      if (value === undefined || value === null || Array.isArray(value)) continue;
      yield {
        place,
        problem: "A subagent's mcpServers must be a list, so Claude Code ignores this one.",
        remedy: 'Start each server with "- ", as in "- docs:".',
      };
    }
  },
};
