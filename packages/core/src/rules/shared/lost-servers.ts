import { type Place, valueOf } from "../../documents/document.ts";
import { entriesOf, isObject } from "../../documents/json.ts";
import type { Loadout } from "../../loadout/loadout.ts";
import { listOf, quote } from "../../text/words.ts";

/** The servers in a map that nothing else defines. A copy of a server that does load costs nothing. */
export function lostNames(map: Place, { servers }: Loadout): string[] {
  const names = entriesOf(valueOf(map))
    .filter(([, entry]) => isObject(entry))
    .map(([name]) => name);
  return names.filter((name) => !servers.some(({ place }) => place.path.at(-1) === name));
}

export const neverLoad = (names: readonly string[]): string =>
  `${listOf(names.map(quote))} never ${names.length === 1 ? "loads" : "load"}`;
