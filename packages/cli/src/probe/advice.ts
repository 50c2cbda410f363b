import { CHANGES, type Loadout, releaseName, type Workspace } from "@loadlint/core";
import type { Verdict } from "./types.ts";

export const HEADLINES: Record<Verdict, string> = {
  carries: "The gateway carries tool search.",
  "rejects-beta-header": "The gateway cannot carry tool search: it rejects the beta header.",
  "rejects-defer-loading": "The gateway cannot carry tool search: it rejects defer_loading.",
  "rejects-tool-reference": "The gateway cannot carry tool search: it rejects a tool_reference in the history.",
  "drops-deferral": "The gateway cannot carry tool search: it answers 200 but drops deferral.",
  "drops-tool-reference":
    "The gateway cannot carry tool search: it answers 200, but a tool that a search finds never reaches the model.",
  unknown: "Could not tell whether the gateway carries tool search.",
};

export interface Advice {
  /** The value for ENABLE_TOOL_SEARCH, or null when the default is right on every targeted release. */
  setting: "true" | "false" | null;
  text: string;
}

/** The setting that suits a verdict on all the targeted releases. */
export function adviceFor(
  carries: boolean,
  { spans }: Workspace["target"],
  { request }: Loadout["toolSearch"],
): Advice {
  if (request && (request.mode !== "off") === carries) {
    return {
      setting: carries ? "true" : "false",
      text: `Keep ENABLE_TOOL_SEARCH as it is set: tool search ${carries ? "may be on" : "stays off"}.`,
    };
  }
  const { since } = CHANGES.gatewaysSearchByDefault;
  const set = (value: string): string => `Set ENABLE_TOOL_SEARCH to "${value}" under "env" in .claude/settings.json`;
  if (!carries) {
    const isOnByDefault = spans.some(({ to }) => to >= since);
    return {
      setting: "false",
      text: `${set("false")}: it ${isOnByDefault ? "is" : "will be"} on by default behind a gateway from ${releaseName(since)}.`,
    };
  }
  return spans.some(({ from }) => from < since)
    ? { setting: "true", text: `${set("true")}: before ${releaseName(since)} it is off by default behind a gateway.` }
    : { setting: null, text: "Leave ENABLE_TOOL_SEARCH unset: it is on by default on the targeted releases." };
}
