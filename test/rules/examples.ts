import type { Catalog, Message, RuleInfo } from "@loadlint/core";
import { authorFindingsOf, findingsOf, type Setup } from "./setups.ts";
import { standIn } from "./stand-in.ts";

const FENCE = /^```\w+ (?:catalog of (\S+)|(\S+))\n([^]*?)^```$/gm;
const SIZES = /^(\d+) tools?, described in (\d+) characters(?: each)?(, with no instructions)?\n$/;

/** A catalog is written out as JSON, or told by its sizes. */
function catalogIn(text: string): Catalog {
  const [, count, chars, bare] = SIZES.exec(text) ?? [];
  if (count === undefined) return JSON.parse(text) as Catalog;
  return standIn({ count: Number(count), chars: Number(chars), instructions: bare ? 0 : undefined });
}

/** Each fence names its file after its language. A later one replaces an earlier one of that name. */
function setupIn(markdown: string): Required<Pick<Setup, "files" | "catalogs">> {
  const files: Setup["files"] = {};
  const catalogs: Record<string, Catalog> = {};
  for (const [, server, file = "", text = ""] of markdown.matchAll(FENCE)) {
    if (server) catalogs[server] = catalogIn(text);
    else files[file] = text;
  }
  return { files, catalogs };
}

/** Lints the files shown in part of a page, in the way that its "Fails" heading names. */
export function lintExample(markdown: string, { name, preset, level }: RuleInfo): Message[] {
  const { files, catalogs } = setupIn(markdown);
  const heading = /^## Fails.*/m.exec(markdown)?.[0] ?? "";
  if (heading.includes("loadlint server")) return authorFindingsOf(catalogs.docs);
  const config = preset === "strict" ? { "loadlint.config.json": { rules: { [name]: level } } } : {};
  return findingsOf({ files: { ...config, ...files }, catalogs, env: heading.includes("--machine") ? {} : undefined });
}
