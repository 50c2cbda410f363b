import type { Loadout } from "../../loadout/loadout.ts";

export const SERVER_BUDGET = 5000;

/** With tool search off every tool is upfront anyway. Under `auto`, pinning a server may be what keeps it off. */
export const pinningMatters = ({ toolSearch }: Loadout): boolean =>
  toolSearch.enabled !== false || toolSearch.reason === "auto-below";
