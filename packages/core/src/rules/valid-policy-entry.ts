import { below, itemPlaces, type Place, valueOf } from "../documents/document.ts";
import { launchParts } from "../loadout/entry.ts";
import type { Loadout } from "../loadout/loadout.ts";
import { POLICY_KEYS, type PolicyEntry, policyEntryFault, type PolicyList } from "../loadout/policy.ts";
import { isUrlPattern } from "../loadout/url-pattern.ts";
import { serverText } from "../wording/drops.ts";
import { likely, type Repair } from "../wording/shape-repair.ts";
import type { Rule } from "./rule.ts";

type Problem = Repair & { why: string };

function commandProblem(command: readonly string[], { servers }: Loadout): Problem | undefined {
  const launches = servers.flatMap(({ name, entry }) =>
    entry?.type === "stdio" ? [{ name, parts: launchParts(entry) }] : [],
  );
  const starting = launches.filter(({ parts }) => command.every((part, index) => parts[index] === part));
  if (starting.some(({ parts }) => parts.length === command.length)) return undefined;
  const remedy = "List the command and each of its arguments exactly.";
  if (starting[0])
    return { why: `a command must match in full, and that of ${serverText(starting[0])} has more arguments`, remedy };
  if (command.includes("*")) return { why: "a command takes no wildcards", remedy };
  return command.length === 1 && /^[^\s/\\]+\s/.test(command[0] ?? "")
    ? { why: "each argument must be an item of its own", remedy }
    : undefined;
}

function problemOf(place: Place, list: PolicyList, loadout: Loadout): Problem | undefined {
  const value = valueOf(place);
  const fault = policyEntryFault(value, list);
  if (fault && typeof value === "string") {
    const key = value.includes("://") ? "serverUrl" : "serverName";
    // It would start to block or admit servers, so it is the user's call.
    return { why: fault, ...likely(`Write it as {"${key}": …}`, { kind: "set", value: { [key]: value } }) };
  }
  if (fault) return { why: fault };
  const { serverName, serverCommand, serverUrl } = value as PolicyEntry;
  if (serverName?.includes("*"))
    return { why: "a name takes no wildcards", remedy: "List each name, or match by serverUrl." };
  if (serverUrl !== undefined && !serverUrl.startsWith("${") && !isUrlPattern(serverUrl)) {
    return { why: "a URL pattern needs a scheme", remedy: 'Start it with "https://" or "*://".' };
  }
  return serverCommand && commandProblem(serverCommand, loadout);
}

export const validPolicyEntry: Rule = {
  name: "valid-policy-entry",
  summary: "Each entry of allowedMcpServers and deniedMcpServers can match a server.",
  level: "error",
  preset: "recommended",
  *check({ loadout }) {
    for (const { place: settings } of loadout.settings) {
      for (const [list, key] of Object.entries(POLICY_KEYS) as [PolicyList, string][]) {
        const at = below(settings, key);
        const value = valueOf(at);
        if (value !== undefined && !Array.isArray(value)) {
          yield {
            place: at,
            problem: `${key} must be a list, so Claude Code reads no entry from it.`,
            ...likely("Put it in brackets", { kind: "wrap" }),
          };
        }
        for (const place of itemPlaces(at)) {
          const { why, ...repair } = problemOf(place, list, loadout) ?? {};
          if (why)
            yield {
              ...repair,
              place,
              problem: `This entry of ${key} ${list === "deny" ? "blocks" : "admits"} nothing: ${why}.`,
            };
        }
      }
    }
  },
};
