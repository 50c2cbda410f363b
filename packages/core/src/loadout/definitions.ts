import { perObject } from "../collections.ts";
import { itemPlaces, membersOf, type Place, placeIn, placeKey, valueOf } from "../documents/document.ts";
import { isObject } from "../documents/json.ts";
import type { Release } from "../releases/release.ts";
import { shapeFaults, typeName } from "../schemas/shape-faults.ts";
import { pluginManifest } from "../schemas/validators.generated.js";
import type { Plugin, ServerSource, Subagent, Workspace } from "../workspace/workspace.ts";
import { entryAt, entryFaults } from "./entry.ts";
import type { Drop, Rejection, Server } from "./loadout.ts";
import type { Settings } from "./settings.ts";

/** Every server that the files define, strongest first, with those of a wrong shape already dropped. */
export interface Definitions {
  servers: Server[];
  rejections: Rejection[];
}

export function drop(server: Server, status: Server["status"], why: Drop): void {
  server.status = status;
  server.drop = why;
}

function define({ scope, plugin }: ServerSource, key: string, place: Place, release: Release): Server {
  const faults = entryFaults(place, release);
  const name = plugin && scope === "plugin" ? `plugin:${plugin.name}:${key}` : key;
  const server: Server = { id: placeKey(place), name, scope, place, plugin, status: "loaded", faults, unexpanded: [] };
  if (faults.length > 0) drop(server, "invalid", { reason: "shape", cause: faults[0]?.place });
  else server.entry = entryAt(place);
  return server;
}

function sourceRejection({ place, scope }: ServerSource): Rejection | undefined {
  const { document } = place;
  if (document.value === undefined) return { kind: "syntax", document, loses: "servers" };
  const wrong = [placeIn(document), place].find((at) => valueOf(at) !== undefined && !isObject(valueOf(at)));
  if (!wrong || scope === "subagent") return undefined;
  return {
    kind: "shape",
    document,
    loses: "servers",
    faults: [{ place: wrong, demand: `must be an object, not ${typeName(valueOf(wrong))}` }],
  };
}

function serversOf(source: ServerSource, release: Release): Server[] {
  const servers = membersOf(source.place).map(([key, place]) => define(source, key, place, release));
  const culprit = source.scope === "plugin" ? undefined : servers.find(({ faults }) => faults.length > 0);
  if (culprit && servers.length > 1 && !release.has("invalidServerSparesFile")) {
    for (const server of servers)
      if (!server.drop) drop(server, "invalid", { reason: "sibling", cause: culprit.place });
  }
  return servers;
}

const manifestRejection = perObject(({ manifest }: Plugin): Rejection | undefined => {
  if (!manifest) return undefined;
  if (manifest.value === undefined) return { kind: "syntax", document: manifest, loses: "plugin" };
  const faults = shapeFaults(pluginManifest, placeIn(manifest));
  return faults.length > 0 ? { kind: "shape", document: manifest, loses: "plugin", faults } : undefined;
});

/** A subagent lists servers by name, or defines them as `- name: entry`. */
function subagentSources({ document, plugin }: Subagent): ServerSource[] {
  return itemPlaces(placeIn(document, "mcpServers")).map((place) => ({ scope: "subagent", place, plugin }));
}

function providedSources(settings: Settings): ServerSource[] {
  const managed = settings.everywhere(["managedMcpServers"]).filter(({ scope }) => scope === "managed");
  return managed.reverse().map(({ place }) => ({ scope: "provided", place }));
}

function isSupported({ scope, entry, plugin }: Server, release: Release): boolean {
  if (scope === "subagent") return !plugin;
  if (scope !== "provided") return true;
  const isPlainHttps =
    entry?.type !== "stdio" && entry?.type !== "ws" && entry?.url.startsWith("https://") && !entry.headersHelper;
  return release.has("providedServers") && isPlainHttps === true && !JSON.stringify(entry).includes("${");
}

export function collectDefinitions(workspace: Workspace, settings: Settings, release: Release): Definitions {
  const isEnabled = ({ id }: Plugin): boolean => {
    const setting = id === undefined ? undefined : settings.strongest("enabledPlugins", id);
    return id === undefined || Boolean(setting && valueOf(setting.place));
  };
  const plugins = workspace.plugins.filter(isEnabled);
  const subagents = workspace.subagents.filter(({ plugin }) => !plugin || isEnabled(plugin));
  const sources: ServerSource[] = [
    ...providedSources(settings),
    ...workspace.serverSources,
    ...plugins.flatMap((plugin) =>
      plugin.serverMaps.map((place): ServerSource => ({ scope: "plugin", place, plugin })),
    ),
    ...subagents.flatMap(subagentSources),
  ];

  const servers = sources.flatMap((source) => serversOf(source, release));
  for (const server of servers.filter(({ drop: why }) => !why)) {
    const rejection = server.plugin && manifestRejection(server.plugin);
    if (rejection) drop(server, "invalid", { reason: "plugin-rejected", cause: placeIn(rejection.document) });
    else if (!isSupported(server, release)) drop(server, "invalid", { reason: "unsupported-source" });
  }
  const broken = subagents.filter(({ document }) => document.value === undefined);
  const rejections = [
    ...[...sources.map(sourceRejection), ...plugins.map(manifestRejection)].filter(
      (rejection) => rejection !== undefined,
    ),
    ...broken.map(({ document }): Rejection => ({ kind: "syntax", document, loses: "subagent" })),
  ];
  return { servers, rejections };
}
