import { basename, dirname, join, resolve } from "node:path";
import { disk, type FileSystem, groupBy, InputError } from "@loadlint/core";
import { git } from "./git.ts";

const [FOLDER, LINK, SUBMODULE] = ["040000", "120000", "160000"];
const MOST_LINKS = 40;

interface TreeEntry {
  path: string;
  mode: string;
  id: string;
}

function listing(top: string, args: readonly string[]): string[] {
  const output = git(top, args, (complaint) => `Cannot list the files of ${top}: ${complaint}.`);
  return output.toString().split("\0").slice(0, -1);
}

function treeOf(top: string, commit: string): TreeEntry[] {
  return listing(top, ["ls-tree", "-r", "-t", "-z", commit]).map((line) => {
    const tab = line.indexOf("\t");
    const [mode = "", , id = ""] = line.slice(0, tab).split(" ");
    return { path: join(top, line.slice(tab + 1)), mode, id };
  });
}

/**
 * The files as they were at a commit. What git does not track, such as settings.local.json, node_modules and the
 * inside of a submodule, has no past, so it comes from the disk.
 */
export function filesAt(top: string, commit: string): FileSystem {
  const entries = treeOf(top, commit).filter(({ mode }) => mode !== SUBMODULE);
  const tree = new Map(entries.map((entry) => [entry.path, entry]));
  const folders = groupBy(entries, ({ path }) => dirname(path));
  const tracked = new Set(
    listing(top, ["ls-files", "--stage", "-z"])
      .filter((line) => !line.startsWith(SUBMODULE))
      .map((line) => join(top, line.slice(line.indexOf("\t") + 1))),
  );
  const isNew = (path: string): boolean => tracked.has(path) && !tree.has(path);

  const blobOf = ({ path, id }: TreeEntry): Buffer =>
    git(
      top,
      ["cat-file", "blob", id],
      (complaint) => `Cannot read ${path} from git (${complaint}). A partial clone must fetch it first.`,
    );

  /** Where a path led then, links followed. Nothing, if it or a link on its way came later. */
  function follow(path: string, links = { left: MOST_LINKS }): string | undefined {
    if (dirname(path) === path) return path;
    const folder = follow(dirname(path), links);
    if (folder === undefined) return undefined;
    const real = join(folder, basename(path));
    const entry = tree.get(real);
    if (entry?.mode !== LINK) return isNew(real) ? undefined : real;
    if (--links.left < 0) throw new InputError(`Cannot read ${path}: its links form a loop.`);
    return follow(resolve(folder, blobOf(entry).toString()), links);
  }

  return {
    kind(path) {
      const real = follow(path);
      if (real === undefined) return undefined;
      const mode = tree.get(real)?.mode;
      return mode === undefined ? disk.kind(real) : mode === FOLDER ? "folder" : "file";
    },

    read(file) {
      const real = follow(file);
      if (real === undefined) return undefined;
      const entry = tree.get(real);
      if (entry?.mode === FOLDER) throw new InputError(`Cannot read ${file}: it is a folder, not a file.`);
      return entry ? blobOf(entry) : disk.read(real);
    },

    list(folder) {
      const real = follow(folder);
      if (real === undefined) return [];
      const untracked = disk.list(real).filter(({ name }) => !tree.has(join(real, name)) && !isNew(join(real, name)));
      const committed = (folders.get(real) ?? []).map(
        ({ path, mode }) =>
          ({ name: basename(path), kind: mode === FOLDER ? "folder" : mode === LINK ? "other" : "file" }) as const,
      );
      return [...committed, ...untracked];
    },
  };
}
