import { frontMatterOf, parseDocument } from "../documents/document.ts";
import { child } from "../files/paths.ts";
import type { ProjectFiles } from "./project-files.ts";
import type { Plugin, Subagent } from "./workspace.ts";

/** The subagents below a folder that name servers. The rest are left unparsed, which spares loading a YAML parser. */
export function readSubagents(files: ProjectFiles, folder: string, plugin?: Plugin): Subagent[] {
  const disk = files.reader.files;
  if (disk.kind(folder) !== "folder") return [];
  return disk.list(folder).flatMap(({ name, kind }) => {
    const path = child(folder, name);
    if (kind === "folder") return readSubagents(files, path, plugin);
    const bytes = name.endsWith(".md") && disk.kind(path) === "file" ? disk.read(path) : undefined;
    if (!bytes?.includes("mcpServers")) return [];
    const document = parseDocument(path, bytes, "front-matter");
    return /^mcpServers\s*:/m.test(frontMatterOf(document.text)) ? [{ document: files.keep(document), plugin }] : [];
  });
}
