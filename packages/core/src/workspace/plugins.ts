import { basename, dirname, join, resolve } from "node:path";
import { type Document, oneOrMore, type Place, placeIn, valueOf } from "../documents/document.ts";
import { isObject, itemsOf, valueAt } from "../documents/json.ts";
import { child, isInside } from "../files/paths.ts";
import { MANIFEST_FILE, PLUGIN_DIR, type ProjectFiles, SERVERS_FILE } from "./project-files.ts";
import type { Plugin } from "./workspace.ts";

export const MARKETPLACE_FILE: string = join(PLUGIN_DIR, "marketplace.json");

/** A plugin's file may hold its servers under `mcpServers` or at the top. */
const serverMapIn = (document: Document): Place =>
  valueAt(document.value, ["mcpServers"]) ? placeIn(document, "mcpServers") : placeIn(document);

export function readPlugin(files: ProjectFiles, root: string, fallbackName: string = basename(root)): Plugin {
  const manifest = files.open(child(root, MANIFEST_FILE));
  const name = valueAt(manifest?.value, ["name"]);
  const plugin: Plugin = {
    name: typeof name === "string" ? name : fallbackName,
    root,
    manifest,
    serverMaps: [],
    missingFiles: [],
    holds: (path) => isInside(root, resolve(root, path)) && files.reader.files.kind(resolve(root, path)) === "file",
  };

  for (const place of manifest ? oneOrMore(placeIn(manifest, "mcpServers")).reverse() : []) {
    const item = valueOf(place);
    if (isObject(item)) plugin.serverMaps.push(place);
    // A bundle's servers are inside an archive.
    if (typeof item !== "string" || /\.(mcpb|dxt)$/.test(item)) continue;
    const document = plugin.holds(item) ? files.open(resolve(root, item)) : undefined;
    if (document) plugin.serverMaps.push(serverMapIn(document));
    else plugin.missingFiles.push(place);
  }

  const standard = files.open(child(root, SERVERS_FILE));
  if (standard && !plugin.serverMaps.some(({ document }) => document === standard))
    plugin.serverMaps.push(serverMapIn(standard));
  return plugin;
}

/** The name under which a marketplace above lists this folder. Such a plugin needs no manifest. */
function listedName(files: ProjectFiles): string | undefined {
  const folder = files.reader.findUp(dirname(files.root), MARKETPLACE_FILE);
  if (folder === undefined) return undefined;
  const entry = itemsOf(valueAt(files.peek(child(folder, MARKETPLACE_FILE))?.value, ["plugins"])).find((item) => {
    const source = valueAt(item, ["source"]);
    return typeof source === "string" && resolve(folder, source) === files.root;
  });
  const name = valueAt(entry, ["name"]);
  return typeof name === "string" ? name : undefined;
}

/** The plugin that the project's folder itself is, if it is one. */
export function readOwnPlugin(files: ProjectFiles): Plugin | undefined {
  if (files.reader.files.kind(child(files.root, MANIFEST_FILE))) return readPlugin(files, files.root);
  const name = listedName(files);
  return name === undefined ? undefined : readPlugin(files, files.root, name);
}
