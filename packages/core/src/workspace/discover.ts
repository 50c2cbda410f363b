import type { Ignore } from "ignore";
import { InputError } from "../errors.ts";
import type { FileSystem, FolderEntry } from "../files/file-system.ts";
import { ancestors, child, withSlashes } from "../files/paths.ts";
import { loadIgnore } from "../lazy-libraries.ts";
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

interface IgnoreFile {
  folder: string;
  patterns: Ignore;
}

function ignoreFilesIn(files: FileSystem, folder: string, names: readonly string[]): IgnoreFile[] {
  return names.flatMap((name) => {
    const path = child(folder, name);
    const text = files.kind(path) === "file" ? files.read(path)?.toString() : undefined;
    return text ? [{ folder, patterns: loadIgnore()({ ignorecase: false, allowRelativePaths: true }).add(text) }] : [];
  });
}

/** The deepest file with a verdict decides, as in git. */
function isIgnored(folder: string, ignoreFiles: readonly IgnoreFile[]): boolean {
  for (const { folder: base, patterns } of ignoreFiles.toReversed()) {
    const { ignored, unignored } = patterns.test(`${withSlashes(folder.slice(child(base, "").length))}/`);
    if (ignored || unignored) return ignored;
  }
  return false;
}

const IN_REPOSITORY = [".gitignore"];
const AT_GIT_ROOT = [".git/info/exclude", ".gitignore"];

function ignoreFilesAbove(files: FileSystem, start: string): IgnoreFile[] {
  const folders = ancestors(start);
  const top = folders.findIndex((folder) => files.kind(child(folder, ".git")));
  const above = folders.slice(1, top + 1).reverse();
  const found = above.flatMap((folder, index) =>
    ignoreFilesIn(files, folder, index === 0 ? AT_GIT_ROOT : IN_REPOSITORY),
  );
  // A folder that the user names is wanted even if git ignores it.
  return isIgnored(start, found) ? [] : found;
}

/** Every project and plugin at or below a folder. It follows no links and skips the folders that git ignores. */
export function findProjects(
  files: FileSystem,
  start: string,
  onError: (folder: string, error: InputError) => void,
): string[] {
  const roots: string[] = [];

  function visit(folder: string, entries: readonly FolderEntry[], inherited: () => readonly IgnoreFile[]): void {
    if (entries.some(({ name }) => MARKERS.has(name))) roots.push(folder);
    const inner = entries.filter(({ name, kind }) => kind === "folder" && !NEVER_ENTERED.has(name));
    if (inner.length === 0) return;
    const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
    const ignoreFiles = has(".git")
      ? ignoreFilesIn(files, folder, AT_GIT_ROOT)
      : [...inherited(), ...ignoreFilesIn(files, folder, IN_REPOSITORY.filter(has))];
    for (const path of inner.map(({ name }) => child(folder, name)).sort()) {
      if (!isIgnored(path, ignoreFiles)) enter(path, () => ignoreFiles);
    }
  }

  function enter(folder: string, inherited: () => readonly IgnoreFile[]): void {
    try {
      visit(folder, files.list(folder), inherited);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onError(folder, error);
    }
  }

  enter(start, () => ignoreFilesAbove(files, start));
  return roots;
}

/** The folders, nearest first, of the projects that may read a file. */
export function projectsAbove(files: FileSystem, folder: string): string[] {
  const isRoot = (candidate: string): boolean => [...MARKERS].some((name) => files.kind(child(candidate, name)));
  return ancestors(folder).filter(isRoot);
}
