import { below, type Place, placeIn, placeKey } from "../documents/document.ts";
import { pathText } from "../documents/json.ts";
import { isInside } from "../files/paths.ts";
import type { Loadout } from "../loadout/loadout.ts";
import { looksRandom, type Secret, secretsIn } from "../secrets/recognise.ts";
import { stringsAt } from "../secrets/strings.ts";
import { likely, type Repair } from "../wording/shape-repair.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Rule } from "./rule.ts";
import { templateIn } from "./shared/templates.ts";

/** Keys that are meant to be published, and stand-ins. */
const NOT_SECRET = /public|publishable|anon|example|dummy|fake|placeholder|redacted|sample/i;
const LOCAL_HOST = /@(localhost|127\.0\.0\.1|host\.docker\.internal|[\w-]+)(:\d+)?(\/|$)/;

/** A name such as "sk-learn-model-explainer" starts like a token, but is made of words. */
const isTokenLike = (value: string): boolean =>
  new Set(value).size > 10 && (looksRandom(value) || /[a-z0-9]{16}/i.test(value)) && !value.endsWith("EXAMPLE");

const isPasswordLike = (value: string): boolean =>
  value.length >= 8 &&
  /\d/.test(value) &&
  /[a-z]/i.test(value) &&
  !/^(password|secret|postgres|admin|test)/i.test(value);

function isReal({ value, evidence, name = "" }: Secret, text: string): boolean {
  if (evidence === "opaque" || templateIn(value) !== undefined) return false;
  if (evidence === "issued") return isTokenLike(value) && !/anon|public/i.test(name);
  if (NOT_SECRET.test(`${name} ${value}`) || /^[$%<{[~./]|^\w+:\/\/|\s/.test(value)) return false;
  if (/pass/i.test(name)) return isPasswordLike(value) && !LOCAL_HOST.test(text);
  return value.length >= 16 && looksRandom(value);
}

const variableName = (name: string, server: string): string =>
  (/^[A-Z0-9_]+$/.test(name) ? name : `${server}_${/^authorization$/i.test(name) || !name ? "token" : name}`)
    .replace(/[\W_]+/g, "_")
    .toUpperCase();

interface Holder {
  root: Place;
  server?: string;
  /** Where a secret can go, if a variable cannot stand here. */
  home?: string;
  /** Commands mention keys and tokens in many ways, so only a known shape counts in them. */
  isCommand?: boolean;
}

const IN_SHELL = "set the new one in the shell or in .claude/settings.local.json";

function holdersOf(workspace: Workspace, { servers }: Loadout): Holder[] {
  const isShared = ({ scope }: { scope: string }): boolean => !["state", "user", "local"].includes(scope);
  const unread = [
    ...workspace.strays.map(({ document }) => document),
    ...workspace.serverSources.filter(isShared).map(({ place }) => place.document),
  ];
  return [
    ...servers.filter(isShared).map(({ place, name, scope }) => ({
      root: place,
      server: name,
      home: scope === "subagent" ? "define the server in .mcp.json, where a variable can hold the new one" : undefined,
    })),
    ...unread.map((document) => ({ root: placeIn(document) })),
    ...workspace.settings.filter(isShared).flatMap(({ place }) => [
      { root: below(place, "mcpServers") },
      { root: below(place, "env"), home: IN_SHELL },
      ...["permissions", "hooks", "apiKeyHelper"].map((key) => ({
        root: below(place, key),
        home: IN_SHELL,
        isCommand: true,
      })),
    ]),
  ];
}

function repairOf({ value, name = "" }: Secret, { server = "mcp", home, isCommand }: Holder): Repair {
  if (home) {
    const suggestions = isCommand ? [] : [{ title: "Remove it", edit: { kind: "remove" } } as const];
    return { remedy: `Revoke it, and ${home}.`, suggestions };
  }
  const to = `\${${variableName(name, server)}}`;
  return { ...likely(`Write ${to}`, { kind: "replace", from: value, to }), remedy: `Revoke it, and write ${to} here.` };
}

export const noSecrets: Rule = {
  name: "no-secrets",
  summary: "No secret is written in a file that the team shares.",
  level: "error",
  preset: "recommended",
  *check({ workspace, loadout }) {
    const seen = new Set<string>();
    for (const holder of holdersOf(workspace, loadout)) {
      const { root, server, isCommand } = holder;
      const { file } = root.document;
      if (!isInside(workspace.repository, file)) continue;
      for (const { text, name, place } of stringsAt(root)) {
        const secret = secretsIn(text, name).find(
          (found) => (!isCommand || found.evidence === "issued") && isReal(found, text),
        );
        if (!secret || seen.has(placeKey(place)) || workspace.isIgnoredByGit(file)) continue;
        seen.add(placeKey(place));
        const path = pathText(place.path.slice(server === undefined ? 0 : root.path.length));
        yield {
          ...repairOf(secret, holder),
          place,
          server,
          problem: `${path} holds a secret, and this file is shared.`,
        };
      }
    }
  },
};
