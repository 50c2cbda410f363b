import { type Node, parseTree } from "jsonc-parser";
import { perObject } from "../collections.ts";
import type { Document, Place } from "./document.ts";

/** Parsed only once a document has a finding: JSON.parse is ten times faster but keeps no positions. */
export const treeOf: (document: Document) => Node | undefined = perObject((document) =>
  document.value === undefined ? undefined : parseTree(document.text),
);

export const keyOf = (property: Node): string => property.children?.[0]?.value as string;

// The last of two equal keys stays in the map, as it does in JSON.parse.
const propertiesOf = perObject((object: Node) => new Map(object.children?.map((child) => [keyOf(child), child])));

function childOf(node: Node, key: string | number): Node | undefined {
  if (node.type === "array") return node.children?.[Number(key)];
  return node.type === "object" ? propertiesOf(node).get(String(key))?.children?.[1] : undefined;
}

/** The node of the value at a place, or of the nearest value above it that exists. */
export function nodeAt({ document, path }: Place): Node | undefined {
  let node = treeOf(document);
  for (const key of path) {
    const next = node && childOf(node, key);
    if (!next) break;
    node = next;
  }
  return node;
}

export const keyNodeOf = (value: Node): Node | undefined =>
  value.parent?.type === "property" ? value.parent.children?.[0] : undefined;

export const endOf = (node: Node): number => node.offset + node.length;
