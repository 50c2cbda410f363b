import { applyEdits, modify } from "jsonc-parser";
import { type Document, encodeLike } from "../documents/document.ts";
import { entriesOf, valueAt } from "../documents/json.ts";
import { secretsIn } from "../secrets/recognise.ts";
import { canonicalUrl } from "../text/url.ts";

/** The key that declares a gateway: its base URL, or its origin alone if the path may hold a key. */
export const gatewayKey = (url: URL): string => (secretsIn(url.pathname).length > 0 ? url.origin : canonicalUrl(url));

/** A configuration file with this gateway declared, and its comments and layout kept. */
export function withGateway(config: Document | undefined, url: URL, toolSearch: boolean): Buffer {
  const wanted = gatewayKey(url);
  const isWanted = (key: string): boolean => URL.canParse(key) && canonicalUrl(new URL(key)) === wanted;
  const key = entriesOf(valueAt(config?.value, ["gateways"])).find(([written]) => isWanted(written))?.[0] ?? wanted;
  const text = config?.text ?? "{}\n";
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length, keepLines: false };
  const edited = applyEdits(text, modify(text, ["gateways", key, "toolSearch"], toolSearch, { formattingOptions }));
  return config ? encodeLike(config, edited) : Buffer.from(edited);
}
