import { below, itemPlaces, type Place, placeIn, valueOf } from "../documents/document.ts";
import type { ChangeName } from "../releases/facts.ts";
import type { Release } from "../releases/release.ts";
import { canonicalUrl, parseUrl } from "../text/url.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { collectDefinitions, type Definitions, drop } from "./definitions.ts";
import { sanitise } from "./deny-rules.ts";
import { type Entry, launchParts } from "./entry.ts";
import { Expander, withoutReferences } from "./expansion.ts";
import type { DropReason, Server } from "./loadout.ts";
import { Policy } from "./policy.ts";
import type { Settings } from "./settings.ts";

const RESERVED_NAMES = new Map<string, ChangeName>([
  ["workspace", "workspaceNameReserved"],
  ["claude-in-chrome", "builtInNamesReserved"],
  ["computer-use", "builtInNamesReserved"],
]);

function isReserved({ name }: Server, release: Release): boolean {
  const change = RESERVED_NAMES.get(name);
  return change !== undefined && release.has(change);
}

/** Two servers with the same signature are the same program or address. */
function signatureOf(entry: Entry): string {
  const url = entry.type === "stdio" ? undefined : parseUrl(entry.url);
  return url ? canonicalUrl(url) + url.search : JSON.stringify(launchParts(entry));
}

/** No shell splits a command. A path may hold spaces, so this looks for what only an argument looks like. */
const holdsArguments = (command: string): boolean =>
  /^[^\s/\\]+\s+\S|\s(--?[a-z]|\.{0,2}\/)/i.test(withoutReferences(command, "/"));

function startFailure({ expanded, unexpanded }: Server, seesMachine: boolean): DropReason | undefined {
  if (!expanded) return undefined;
  if (expanded.type === "stdio") return holdsArguments(expanded.command) ? "command-with-arguments" : undefined;
  const isUnknown = !seesMachine && unexpanded.some(({ place }) => place.path.at(-1) === "url");
  if (isUnknown) return undefined;
  if (expanded.url.trim() === "") return "empty-url";
  return /^(https?|wss?):$/.test(parseUrl(expanded.url)?.protocol ?? "") ? undefined : "bad-url";
}

const findName = (lists: readonly Place[], matches: (listed: string) => boolean): Place | undefined =>
  lists.flatMap(itemPlaces).find((place) => typeof valueOf(place) === "string" && matches(valueOf(place) as string));

/** Works out which of the defined servers start, in the order in which Claude Code narrows them down. */
export function resolveServers(workspace: Workspace, settings: Settings, release: Release): Definitions {
  const definitions = collectDefinitions(workspace, settings, release);
  const expander = new Expander(workspace, settings, release);
  const policy = new Policy(settings, expander);
  const exclusive = workspace.serverSources.find(({ scope }) => scope === "managed")?.place.document;
  const rejectedLists = settings.everywhere(["disabledMcpjsonServers"]).map(({ place }) => place);
  const toggledLists = workspace.projectState ? [below(workspace.projectState, "disabledMcpServers")] : [];
  const byName = new Map<string, Server>();
  const bySignature = new Map<string, Server>();

  function narrow(server: Server, expanded: Entry): void {
    const { name, scope } = server;
    if (isReserved(server, release)) return drop(server, "invalid", { reason: "reserved" });
    if (scope === "subagent") return void (server.status = "subagent");
    if (exclusive && scope !== "managed" && scope !== "provided") {
      return drop(server, "blocked", { reason: "managed-only", cause: placeIn(exclusive) });
    }
    const rejected = scope === "project" && findName(rejectedLists, (listed) => sanitise(listed) === sanitise(name));
    if (rejected) return drop(server, "disabled", { reason: "rejected", cause: rejected });

    const namesake = byName.get(name);
    if (namesake) return drop(server, "shadowed", { reason: "same-name", cause: namesake.place });
    byName.set(name, server);

    const verdict = policy.verdict(server);
    if (verdict) return drop(server, "blocked", verdict);
    const toggled = findName(toggledLists, (listed) => listed === name);
    if (toggled) return drop(server, "disabled", { reason: "toggled-off", cause: toggled });
    const failure = startFailure(server, expander.seesMachine);
    if (failure) return drop(server, "failed", { reason: failure });

    if (workspace.plugins.length === 0) return;
    const signature = signatureOf(expanded);
    const twin = bySignature.get(signature);
    if (twin && scope === "plugin") drop(server, "shadowed", { reason: "same-launch", cause: twin.place });
    else bySignature.set(signature, twin ?? server);
  }

  for (const server of definitions.servers) {
    if (server.entry) Object.assign(server, expander.entry(server.entry, server.place, server.plugin));
    if (server.expanded && !server.drop) narrow(server, server.expanded);
  }
  return definitions;
}
