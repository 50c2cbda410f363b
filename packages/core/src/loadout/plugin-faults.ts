import { perObject } from "../collections.ts";
import { type Document, membersOf, oneOrMore, placeIn, placeKey } from "../documents/document.ts";
import type { Release } from "../releases/release.ts";
import { type ShapeFault, shapeFaults } from "../schemas/shape-faults.ts";
import { pluginManifest } from "../schemas/validators.generated.js";
import type { Rejection } from "./loadout.ts";
import { enforced, type Waiver } from "./waivers.ts";

const WAIVERS: readonly Waiver[] = [
  { path: /^displayName$/, before: "displayNameChecked" },
  { path: /^workflows\b/, before: "workflowsPathChecked" },
  { path: /^defaultEnabled$/, before: "pluginsOffByDefault" },
  { path: /^skills\b/, only: (value) => value === ".", since: "skillsAtRoot" },
  { path: /^name$/, only: (value) => typeof value === "string" && /^[^ ]+$/.test(value), before: "pluginNamesChecked" },
  { path: /^hooks\b/, only: (_, { demand }) => demand === NOT_AN_EVENT, since: "hookFaultsTolerated" },
  {
    path: /^(displayName|description|author|keywords|repository|license|homepage)\b/,
    since: "pluginMetadataTolerated",
  },
];

const NOT_AN_EVENT = "is not a hook event";
const HOOK_EVENT =
  /^(Pre|Post|Permission|Notification|User|Session|Stop|Subagent|Setup|Teammate|Task|Elicitation|Config|Worktree|Instructions|Cwd|File|Message|Directory)/;

const faultsOf = perObject((manifest: Document): ShapeFault[] => {
  const events = oneOrMore(placeIn(manifest, "hooks")).flatMap(membersOf);
  const faults = [
    ...shapeFaults(pluginManifest, placeIn(manifest)),
    ...events.filter(([event]) => !HOOK_EVENT.test(event)).map(([, place]) => ({ place, demand: NOT_AN_EVENT })),
  ];
  // A path may break two demands, and the first is enough to name.
  const keys = faults.map(({ place, missingKey }: ShapeFault) => placeKey(place) + (missingKey ?? ""));
  return faults.filter((_, index) => keys[index] !== keys[index - 1]);
});

/** Why a release skips the plugin that has this manifest, if it does. */
export function manifestRejection(document: Document, release: Release): Rejection | undefined {
  const { value, encoding, hasByteOrderMark } = document;
  const isReadable =
    value !== undefined && encoding === "utf8" && (!hasByteOrderMark || release.has("manifestMarkAccepted"));
  if (!isReadable) return { kind: "syntax", document, loses: "plugin" };
  const faults = enforced(faultsOf(document), placeIn(document), WAIVERS, release);
  return faults.length > 0 ? { kind: "shape", document, loses: "plugin", faults } : undefined;
}
