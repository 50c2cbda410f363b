import { isDeepStrictEqual } from "node:util";
import { itemPlaces, type Place, valueOf } from "../documents/document.ts";
import { isObject } from "../documents/json.ts";
import type { SettingsScope } from "../workspace/workspace.ts";
import { launchParts } from "./entry.ts";
import type { Expander } from "./expansion.ts";
import type { Drop, Server } from "./loadout.ts";
import type { Settings } from "./settings.ts";
import { matchesUrlPattern } from "./url-pattern.ts";

export type PolicyList = "allow" | "deny";
export const POLICY_KEYS: Record<PolicyList, string> = { allow: "allowedMcpServers", deny: "deniedMcpServers" };

export interface PolicyEntry {
  serverName?: string;
  serverCommand?: string[];
  serverUrl?: string;
}

/** Why Claude Code skips an entry of an allow or deny list, as a clause. */
export function policyEntryFault(value: unknown, list: PolicyList): string | undefined {
  const { serverName, serverCommand, serverUrl } = isObject(value) ? value : ({} as Record<string, unknown>);
  if ([serverName, serverCommand, serverUrl].filter((field) => field !== undefined).length !== 1) {
    return 'it must be an object with exactly one of "serverName", "serverCommand" and "serverUrl"';
  }
  if (serverCommand !== undefined) {
    const isCommand =
      Array.isArray(serverCommand) &&
      serverCommand.length > 0 &&
      serverCommand.every((part) => typeof part === "string");
    return isCommand ? undefined : '"serverCommand" must be a list of the command and each of its arguments';
  }
  if (typeof (serverName ?? serverUrl) !== "string") return "its value must be a string";
  const isBadName = list === "allow" && typeof serverName === "string" && !/^[\w-]+$/.test(serverName);
  return isBadName ? "an allowed name may hold only letters, digits, _ and -" : undefined;
}

interface PlacedEntry extends PolicyEntry {
  place: Place;
  scope: SettingsScope;
}

/** `allowedMcpServers` and `deniedMcpServers`, merged across the settings. */
export class Policy {
  readonly #expander: Expander;
  readonly #denied: PlacedEntry[];
  readonly #allowed: PlacedEntry[];
  readonly #allowList: Place | undefined;

  constructor(settings: Settings, expander: Expander) {
    const listsOf = (list: PolicyList): ReturnType<Settings["everywhere"]> =>
      settings.everywhere([POLICY_KEYS[list]], list === "allow" ? "allowManagedMcpServersOnly" : undefined);
    const entriesOf = (list: PolicyList): PlacedEntry[] =>
      listsOf(list).flatMap(({ scope, place: at }) =>
        itemPlaces(at)
          .filter((place) => policyEntryFault(valueOf(place), list) === undefined)
          .map((place) => ({ ...(valueOf(place) as PolicyEntry), place, scope })),
      );
    this.#expander = expander;
    this.#denied = entriesOf("deny");
    this.#allowed = entriesOf("allow");
    this.#allowList = listsOf("allow").at(-1)?.place;
  }

  verdict(server: Server): Drop | undefined {
    const isOrganisations = server.scope === "provided" || server.scope === "managed";
    const denial = this.#denied.find((entry) => this.#matches(entry, server, "deny"));
    if (denial) return { reason: "denied", cause: denial.place };
    if (!this.#allowList || (isOrganisations && !JSON.stringify(server.entry).includes("${"))) return undefined;

    // Once any command or URL is listed, a name no longer admits a server of that kind.
    const field = server.entry?.type === "stdio" ? "serverCommand" : "serverUrl";
    const byLaunch = this.#allowed.filter((entry) => entry[field] !== undefined);
    const isAllowed = (byLaunch.length > 0 ? byLaunch : this.#allowed).some((entry) =>
      this.#matches(entry, server, "allow"),
    );
    // Without the variable's value there is no telling.
    const isUnknown =
      byLaunch.length > 0 &&
      server.unexpanded.some(({ place }) => !["env", "headers"].includes(String(place.path.at(-2))));
    return isAllowed || (isUnknown && !this.#expander.seesMachine)
      ? undefined
      : { reason: "not-allowed", cause: this.#allowList };
  }

  #matches(
    { serverName, serverCommand, serverUrl }: PolicyEntry,
    { name, expanded }: Server,
    list: PolicyList,
  ): boolean {
    if (serverName !== undefined) return serverName === name;
    if (!expanded) return false;
    if (expanded.type !== "stdio")
      return serverUrl !== undefined && matchesUrlPattern(this.#expander.text(serverUrl), expanded.url, list);
    return isDeepStrictEqual(
      serverCommand?.map((part) => this.#expander.text(part)),
      launchParts(expanded),
    );
  }
}
