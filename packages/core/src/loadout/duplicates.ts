import { remember } from "../collections.ts";
import type { Release } from "../releases/release.ts";
import { canonicalUrl, parseUrl } from "../text/url.ts";
import { launchParts } from "./entry.ts";
import type { Server } from "./loadout.ts";
import { drop } from "./server-source.ts";

/** Plugins ship an empty URL for their user to fill in. */
const UNSET_URL = JSON.stringify([""]);

const launchText = ({ expanded }: Server): string => JSON.stringify(expanded && launchParts(expanded));

function signatureOf(server: Server): string {
  const url = server.expanded?.type === "stdio" ? undefined : parseUrl(server.expanded?.url ?? "");
  return url ? canonicalUrl(url) + url.search : launchText(server);
}

/** Drops each plugin's server that is the same program or address as a stronger server. */
export function dropDuplicates(servers: readonly Server[], release: Release): void {
  if (!servers.some(({ scope }) => scope === "plugin")) return;
  const byText = new Map<string, Server>();
  const bySignature = new Map<string, Server>();
  for (const server of servers) {
    const text = launchText(server);
    const copy = remember(byText, text, () => server);
    const alike = remember(bySignature, signatureOf(server), () => server);
    if (server.scope !== "plugin" || alike === server || text === UNSET_URL) continue;
    if (copy !== server || release.has("duplicateUrlsNormalised"))
      drop(server, "shadowed", { reason: "same-launch", cause: alike.place });
  }
}
