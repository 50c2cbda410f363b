import { groupBy } from "../collections.ts";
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
  for (const alike of groupBy(servers, signatureOf).values()) {
    for (const [index, server] of alike.entries()) {
      if (server.scope !== "plugin" || index === 0 || launchText(server) === UNSET_URL) continue;
      const stronger = alike.slice(0, index);
      const twin =
        stronger.find((other) => launchText(other) === launchText(server)) ??
        (release.has("duplicateUrlsNormalised") ? alike[0] : undefined);
      if (twin) drop(server, "shadowed", { reason: "same-launch", cause: twin.place });
    }
  }
}
