import {
  below,
  type Document,
  encodeLike,
  membersOf,
  parseDocument,
  type Place,
  placeIn,
  valueOf,
} from "../documents/document.ts";
import { applyEdits, type TextEdit, toTextEdit } from "../documents/edits.ts";
import { nodeAt } from "../documents/tree.ts";
import { secretsIn } from "../secrets/recognise.ts";
import { canonicalUrl } from "../text/url.ts";

/** The key that declares a gateway: its base URL, or its origin alone if the path may hold a key. */
export const gatewayKey = (url: URL): string => (secretsIn(url.pathname).length > 0 ? url.origin : canonicalUrl(url));

/** Puts a property first in an object, on a line of its own, so that no other line changes. */
function prepend(object: Place, property: string): TextEdit {
  const { text } = object.document;
  const start = (nodeAt(object)?.offset ?? 0) + 1;
  const lineAt = (depth: number): string =>
    (text.includes("\r\n") ? "\r\n" : "\n") + (/^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ").repeat(depth);
  const end = membersOf(object).length > 0 ? "," : lineAt(object.path.length);
  return { range: [start, start], text: lineAt(object.path.length + 1) + property + end };
}

/** A configuration file with this gateway declared, and its comments and layout kept. */
export function withGateway(existing: Document | undefined, url: URL, toolSearch: boolean): Buffer {
  const config = existing ?? parseDocument("", Buffer.from("{}\n"), "jsonc");
  const gateways = placeIn(config, "gateways");
  const key = gatewayKey(url);
  const declared = membersOf(gateways).find(([written]) => canonicalUrl(new URL(written)) === key)?.[1];
  const property = `${JSON.stringify(key)}: { "toolSearch": ${toolSearch} }`;
  const edit =
    (declared && toTextEdit(below(declared, "toolSearch"), { kind: "set", value: toolSearch })) ??
    (valueOf(gateways) ? prepend(gateways, property) : prepend(placeIn(config), `"gateways": { ${property} }`));
  return encodeLike(config, applyEdits(config.text, [edit]));
}
