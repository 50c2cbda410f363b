import { InputError } from "../errors.ts";
import type { FileSystem, FolderEntry } from "../files/file-system.ts";
import { type IgnoreFile, ignoreFilesAbove, ignoreFilesIn, isIgnored } from "../files/git-ignore.ts";
import { ancestors, child } from "../files/paths.ts";
import {
  CLAUDE_DIR,
  DROP_IN_DIR,
  MANAGED_SERVERS_FILE,
  MANAGED_SETTINGS_FILE,
  PLUGIN_DIR,
  SERVERS_FILE,
} from "./project-files.ts";

const MARKERS = new Set([
  SERVERS_FILE,
  CLAUDE_DIR,
  PLUGIN_DIR,
  MANAGED_SETTINGS_FILE,
  MANAGED_SERVERS_FILE,
  DROP_IN_DIR,
]);
const NEVER_ENTERED = new Set([".git", "node_modules", CLAUDE_DIR, PLUGIN_DIR, DROP_IN_DIR]);

export const holdsProject = (entries: readonly FolderEntry[]): boolean => entries.some(({ name }) => MARKERS.has(name));

/** Every project and plugin at or below a folder. It follows no links and skips the folders that git ignores. */
export function findProjects(
  files: FileSystem,
  start: string,
  onError: (folder: string, error: InputError) => void,
): string[] {
  const roots: string[] = [];

  function visit(folder: string, inherited: readonly IgnoreFile[]): void {
    const entries = files.list(folder);
    if (holdsProject(entries)) roots.push(folder);
    const inner = entries.filter(({ name, kind }) => kind === "folder" && !NEVER_ENTERED.has(name));
    if (inner.length === 0) return;
    const isGitRoot = entries.some(({ name }) => name === ".git");
    const own =
      isGitRoot || entries.some(({ name }) => name === ".gitignore") ? ignoreFilesIn(files, folder, isGitRoot) : [];
    const ignoreFiles = isGitRoot ? own : [...inherited, ...own];
    for (const path of inner.map(({ name }) => child(folder, name)).sort()) {
      if (!isIgnored(path, "folder", ignoreFiles)) attempt(path, ignoreFiles);
    }
  }

  function attempt(folder: string, inherited: readonly IgnoreFile[]): void {
    try {
      visit(folder, inherited);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onError(folder, error);
    }
  }

  // A folder that the user names is wanted even if git ignores it.
  const above = ignoreFilesAbove(files, start);
  attempt(start, isIgnored(start, "folder", above) ? [] : above);
  return roots;
}

/** The folders, nearest first, of the projects that may read a file. */
export function projectsAbove(files: FileSystem, folder: string): string[] {
  const isRoot = (candidate: string): boolean => [...MARKERS].some((name) => files.kind(child(candidate, name)));
  return ancestors(folder).filter(isRoot);
}
