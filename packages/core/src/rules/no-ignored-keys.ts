import { membersOf, type Place, valueOf } from "../documents/document.ts";
import { isObject, type JsonObject } from "../documents/json.ts";
import type { Entry } from "../loadout/entry.ts";
import { isRespelling, nearest } from "../text/nearest.ts";
import { quote } from "../text/words.ts";
import { serverText } from "../wording/drops.ts";
import { certain, likely, type Repair } from "../wording/shape-repair.ts";
import type { Rule } from "./rule.ts";

const COMMON_KEYS = ["type", "timeout", "alwaysLoad"];
const STDIO_KEYS = [...COMMON_KEYS, "command", "args", "env"];
const REMOTE_KEYS = [...COMMON_KEYS, "url", "headers", "headersHelper", "oauth"];

interface Ignored extends Repair {
  effect: string;
}

interface ForeignKey extends Ignored {
  keys: string;
  /** Whether this value asks for something other than what happens anyway. */
  matters?: (value: unknown, entry: Entry) => boolean;
}

const STILL_RUNS = {
  effect: "the server still runs",
  remedy: 'List it in "disabledMcpjsonServers" in settings, or remove the entry.',
};
const ALL_OFFERED = {
  effect: "every tool is still offered",
  remedy: 'Hide tools with "permissions.deny" in settings.',
};
const STAYS_DEFERRED = { effect: "its tools are still deferred", remedy: 'The key is "alwaysLoad": true.' };
const isProjectFolder = (value: unknown): boolean =>
  /^(\.\/?|\$\{(CLAUDE_PROJECT_DIR(:-\.)?|workspaceFolder|PWD)\})$/.test(String(value));

/** Keys of other clients. */
const FOREIGN_KEYS: ForeignKey[] = [
  { keys: "disabled", matters: (value) => value === true, ...STILL_RUNS },
  { keys: "enabled isActive", matters: (value) => value === false, ...STILL_RUNS },
  {
    keys: "cwd workingDirectory",
    matters: (value, { type }) => type === "stdio" && !isProjectFolder(value),
    effect: "the server starts in the folder where Claude Code was started",
    remedy: 'Give paths from there, or change folder in the command: "sh", "-c", "cd DIR && exec …".',
  },
  {
    keys: "autoApprove alwaysAllow trust",
    effect: "its tools still ask for permission",
    remedy: 'List them in "permissions.allow" in settings.',
  },
  {
    keys: "tools",
    matters: (value, { type }) => type === "stdio" && Array.isArray(value) && !value.includes("*"),
    ...ALL_OFFERED,
  },
  { keys: "includeTools excludeTools disabledTools enabledTools allowedTools", ...ALL_OFFERED },
  { keys: "deferLoading lazy", matters: (value) => value === false, ...STAYS_DEFERRED },
  { keys: "eager preload", ...STAYS_DEFERRED },
  { keys: "envFile", effect: "that file is not loaded", remedy: 'Name each variable under "env", as "${NAME}".' },
  {
    keys: "startupTimeout startupTimeoutSec startupTimeoutMs initTimeout",
    effect: "start-up keeps its usual limit",
    remedy: "Set MCP_TIMEOUT, in milliseconds.",
  },
];

const SYNONYMS: Record<string, string> = {
  environment: "env",
  arguments: "args",
  httpHeaders: "headers",
  toolTimeout: "timeout",
};

const isEmpty = (value: unknown): boolean => !value || (typeof value === "object" && Object.keys(value).length === 0);

function whyIgnored(key: string, place: Place, entry: Entry, written: JsonObject): Ignored | undefined {
  const [own, others] = entry.type === "stdio" ? [STDIO_KEYS, REMOTE_KEYS] : [REMOTE_KEYS, STDIO_KEYS];
  if (own.includes(key) || /^[^a-z]/i.test(key)) return undefined;
  const value = valueOf(place);
  const foreign = FOREIGN_KEYS.find(({ keys }) => keys.split(" ").some((name) => isRespelling(name, key)));
  if (foreign) return (foreign.matters?.(value, entry) ?? !isEmpty(value)) ? foreign : undefined;
  if (others.includes(key)) {
    if (isEmpty(value)) return undefined;
    const remedy =
      key === "env"
        ? 'Send values in "headers".'
        : key === "url"
          ? 'For a remote server, set "type": "http" and remove "command".'
          : "Remove it.";
    return {
      effect:
        entry.type === "stdio"
          ? "it is for remote servers, and this one is a command"
          : "it is for commands, and this server is remote",
      remedy,
    };
  }
  const meant = Object.entries(SYNONYMS).find(([name]) => isRespelling(name, key))?.[1] ?? nearest(key, own);
  if (meant === undefined || !own.includes(meant)) return undefined;
  if (meant in written) return { effect: `the real key, "${meant}", is there too`, remedy: "Merge the two." };
  // Reviving alwaysLoad has a cost, so it is the user's call.
  const offer = isRespelling(key, meant) && meant !== "alwaysLoad" ? certain : likely;
  return { effect: "there is no such key", ...offer(`Rename it to "${meant}"`, { kind: "rename", key: meant }) };
}

export const noIgnoredKeys: Rule = {
  name: "no-ignored-keys",
  summary: "A server's entry has no misspelt key, or key of another client, that Claude Code accepts and ignores.",
  level: "warn",
  preset: "recommended",
  *check({ loadout }) {
    for (const server of loadout.servers) {
      const written = valueOf(server.place);
      if (!server.entry || !isObject(written) || server.status === "disabled") continue;
      for (const [key, place] of membersOf(server.place)) {
        const ignored = whyIgnored(key, place, server.entry, written);
        if (!ignored) continue;
        const { effect, remedy, fix, suggestions } = ignored;
        yield {
          place,
          server: server.name,
          problem: `Claude Code ignores ${quote(key)} on ${serverText(server)}: ${effect}.`,
          remedy,
          fix,
          suggestions,
        };
      }
    }
  },
};
