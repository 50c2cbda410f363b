import { perObject } from "../../collections.ts";
import { loadedServers } from "../../loadout/cost.ts";
import { toolPrefix } from "../../loadout/deny-rules.ts";
import type { Loadout } from "../../loadout/loadout.ts";
import { nearest } from "../../text/nearest.ts";
import { matchesWildcard } from "../../text/wildcard.ts";

export interface UnknownTool {
  server: string;
  tool: string;
  /** The full name that was most likely meant. */
  meant?: string;
}

const namesOf = perObject(
  (loadout: Loadout) => new Set(loadedServers(loadout).flatMap(({ tools = [] }) => tools.map(({ name }) => name))),
);

/** Set when a full name or wildcard points into a server whose tools are known, and fits none of them. */
export function unknownTool(reference: string, loadout: Loadout): UnknownTool | undefined {
  const owners = loadedServers(loadout).filter(({ name }) => reference.startsWith(toolPrefix(name)));
  const [owner] = owners;
  if (
    !owner?.tools?.length ||
    owners.some(({ tools, isStale }) => !tools || isStale) ||
    namesOf(loadout).has(reference)
  )
    return undefined;
  if (reference.includes("*") && owner.tools.some(({ name }) => matchesWildcard(reference, name))) return undefined;
  const prefix = toolPrefix(owner.name);
  const tool = reference.slice(prefix.length);
  const meant = nearest(
    tool,
    owner.tools.map(({ name }) => name.slice(prefix.length)),
  );
  return { server: owner.name, tool, meant: meant && prefix + meant };
}
