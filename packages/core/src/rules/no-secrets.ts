import { below, type Place } from "../documents/document.ts";
import { pathText } from "../documents/json.ts";
import { isInside } from "../files/paths.ts";
import { looksRandom, type Secret, secretsIn } from "../secrets/recognise.ts";
import { type PlacedString, stringsAt } from "../secrets/strings.ts";
import type { Rule } from "./rule.ts";
import { templateIn } from "./shared/templates.ts";

/** Keys that are meant to be published, and stand-ins. */
const NOT_SECRET = /public|publishable|anon|example|dummy|fake|placeholder|redacted|sample/i;
const LOCAL_HOST = /@(localhost|127\.0\.0\.1|host\.docker\.internal|[\w-]+)(:\d+)?(\/|$)/;

function isReal({ value, evidence, name = "" }: Secret, text: string): boolean {
  if (evidence === "opaque" || templateIn(value) !== undefined) return false;
  if (evidence === "issued") return new Set(value).size > 10 && !/anon|public/i.test(name);
  if (NOT_SECRET.test(`${name} ${value}`) || /^[$%<{[~./]|^\w+:\/\/|\s/.test(value)) return false;
  if (!/pass/i.test(name)) return value.length >= 16 && looksRandom(value);
  return (
    value.length >= 8 &&
    /\d/.test(value) &&
    /[a-z]/i.test(value) &&
    !/^(password|secret|postgres|admin|test)/i.test(value) &&
    !LOCAL_HOST.test(text)
  );
}

const variableName = (name: string, server: string): string =>
  (/^[A-Z0-9_]+$/.test(name) ? name : `${server}_${/^authorization$/i.test(name) || !name ? "token" : name}`)
    .replace(/[\W_]+/g, "_")
    .toUpperCase();

export const noSecrets: Rule = {
  name: "no-secrets",
  summary: "No secret is written in a file that the team shares.",
  level: "error",
  preset: "recommended",
  *check({ workspace, loadout }) {
    const candidates: { root: Place; server?: string }[] = [
      ...loadout.servers
        .filter(({ scope }) => scope !== "user" && scope !== "local")
        .map(({ place, name }) => ({ root: place, server: name })),
      ...workspace.strays.map(({ document }) => ({ root: { document, path: ["mcpServers"] } })),
      ...workspace.settings
        .filter(({ scope }) => scope === "project" || scope === "managed")
        .flatMap(({ place }) => ["env", "mcpServers"].map((key) => ({ root: below(place, key) }))),
    ];
    const secretOf = ({ text, name }: PlacedString): Secret | undefined =>
      secretsIn(text, name).find((secret) => isReal(secret, text));

    for (const { root, server } of candidates) {
      const { file } = root.document;
      if (!isInside(workspace.repository, file)) continue;
      for (const found of stringsAt(root)) {
        const secret = secretOf(found);
        if (!secret || workspace.isIgnoredByGit(file)) continue;
        const reference = `\${${variableName(secret.name ?? "", server ?? "mcp")}}`;
        const isSetting = root.path.at(-1) === "env";
        yield {
          place: found.place,
          server,
          problem: `${pathText(found.place.path.slice(root.path.length - Number(isSetting)))} holds a secret, and this file is shared.`,
          remedy: `Revoke it, and ${isSetting ? "set the new one in the shell or in .claude/settings.local.json" : `write ${reference} here`}.`,
          suggestions: [
            isSetting
              ? { title: "Remove it", edit: { kind: "remove" } }
              : { title: `Write ${reference}`, edit: { kind: "replace", from: secret.value, to: reference } },
          ],
        };
      }
    }
  },
};
