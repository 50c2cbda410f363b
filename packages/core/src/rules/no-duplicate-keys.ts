import { getNodePath, type Node } from "jsonc-parser";
import { type Document, placeIn } from "../documents/document.ts";
import { removalRange } from "../documents/edits.ts";
import { endOf, keyOf, treeOf } from "../documents/tree.ts";
import { quote } from "../text/words.ts";
import type { Report, Rule } from "./rule.ts";

/** Every key ends in `":`, so a text with no more of those than its value has keys holds no duplicate. */
const mayHaveDuplicates = ({ text, keyCount }: Document): boolean => (text.match(/"\s*:/g)?.length ?? 0) > keyCount;

function* duplicatesIn(document: Document, node: Node): Generator<Report> {
  const children = node.children ?? [];
  const last = new Map(node.type === "object" ? children.map((property) => [keyOf(property), property]) : []);
  const compact = (property: Node): string => document.text.slice(property.offset, endOf(property)).replace(/\s/g, "");
  for (const child of children) {
    const winner = node.type === "object" ? last.get(keyOf(child)) : child;
    const key = child.children?.[0];
    if (winner === child) yield* duplicatesIn(document, child);
    // An exact repeat loses nothing.
    else if (winner && key && compact(winner) !== compact(child)) {
      const place = placeIn(document, ...getNodePath(node), keyOf(child));
      yield {
        place,
        range: [key.offset, endOf(key)],
        subject: String(child.offset),
        problem: `The key ${quote(keyOf(child))} appears again further on, so Claude Code never sees this value.`,
        remedy: "Merge the two, or rename one.",
        related: [{ place, label: "the one that counts is at" }],
        suggestions: [{ title: "Remove this one", edit: { kind: "text", range: removalRange(child), text: "" } }],
      };
    }
  }
}

export const noDuplicateKeys: Rule = {
  name: "no-duplicate-keys",
  summary: "No key is lost to a later one of the same name.",
  level: "error",
  preset: "recommended",
  *check({ workspace }) {
    // Claude Code writes ~/.claude.json itself, and it can run to tens of megabytes.
    const state = workspace.settings.find(({ scope }) => scope === "state")?.place.document;
    for (const document of workspace.documents) {
      const tree =
        document !== state && document.syntax === "json" && mayHaveDuplicates(document) ? treeOf(document) : undefined;
      if (tree) yield* duplicatesIn(document, tree);
    }
  },
};
