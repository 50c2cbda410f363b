import { isDeepStrictEqual } from "node:util";
import type { Catalog } from "../catalogs/catalog.ts";
import type { Snapshot } from "../catalogs/lock.ts";
import { mapStrings, valueAt } from "../documents/json.ts";
import { replaceSecrets } from "../secrets/mask.ts";
import { secretsOf } from "../secrets/workspace-secrets.ts";
import { listOf } from "../text/words.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Contact } from "./contacts.ts";

/** A start counts as slow past the first and stops counting under the second, so that the lock file does not flap. */
const SLOW_MS = 3000;
const QUICK_MS = 1500;

const toolName = (tool: unknown): string => String(valueAt(tool, ["name"]));

/** The values that a server was given and might repeat, longest first. Plain words and numbers give nothing away. */
export function givenValues({ server, entry, variables }: Contact, workspace: Workspace): string[] {
  const written = JSON.stringify(server.entry);
  const values = [
    ...Object.values(entry.type === "stdio" ? entry.env : entry.headers).flatMap((value) => [
      value,
      value.replace(/^\w+ /, ""),
    ]),
    ...variables
      .filter(({ name }) => written.includes(`\${${name}}`) || written.includes(`\${${name}:-`))
      .map(({ value }) => value),
  ];
  const telling = values.filter((value) => value.length >= 6 && !/^([a-z]{1,15}|\d{1,9})$/i.test(value));
  return [...new Set([...telling, ...secretsOf(workspace)])].sort((a, b) => b.length - a.length);
}

/** What to store of a server's answer. */
export function toSnapshot(
  answer: Catalog & { startupMs: number },
  contact: Contact,
  workspace: Workspace,
  earlier?: Snapshot,
): Snapshot {
  const { instructions, tools, startupMs } = answer;
  // A setting that lists tools by name is no echo.
  const names = tools.map(toolName).join("\n");
  const values = givenValues(contact, workspace).filter(
    (value) => !names.includes(value) || secretsOf(workspace).includes(value),
  );
  const isSlow = startupMs > (earlier?.slowStart ? QUICK_MS : SLOW_MS) && contact.entry.alwaysLoad === true;
  const catalog = mapStrings({ tools, ...(instructions !== undefined && { instructions }) }, (text) =>
    replaceSecrets(text, values),
  );
  return { ...catalog, launch: contact.launch, ...(isSlow && { slowStart: true }) };
}

/** How a catalog has changed, in words. Nothing when only the order of its tools or its speed has. */
export function drift(earlier: Snapshot | undefined, now: Snapshot): string | undefined {
  if (!earlier) return "new";
  const [before, after] = [earlier, now].map(({ tools }) => new Map(tools.map((tool) => [toolName(tool), tool]))) as [
    Map<string, unknown>,
    Map<string, unknown>,
  ];
  const kinds = {
    added: [...after.keys()].filter((name) => !before.has(name)),
    removed: [...before.keys()].filter((name) => !after.has(name)),
    changed: [
      ...(earlier.launch === now.launch ? [] : ["its command or URL"]),
      ...(earlier.instructions === now.instructions ? [] : ["its instructions"]),
      ...[...after]
        .filter(([name, tool]) => before.has(name) && !isDeepStrictEqual(before.get(name), tool))
        .map(([name]) => name),
    ],
  };
  const parts = Object.entries(kinds)
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => `${kind} ${listOf(names)}`);
  if (parts.length === 0 && earlier.tools.length !== now.tools.length) return "changed its tools";
  return parts.length > 0 ? parts.join("; ") : undefined;
}
