import { join, resolve } from "node:path";
import {
  BASELINE_FILE,
  baselineEntries,
  baselineText,
  disk,
  entriesFor,
  findBaseline,
  groupBy,
  isInside,
  lint,
  type LintOptions,
  sum,
  words,
  WorkspaceReader,
} from "@loadlint/core";
import { saveInside } from "../save.ts";
import { warn } from "../terminal/output.ts";
import { shownPath } from "../terminal/paths.ts";

/** Records today's findings in each repository's baseline. What it holds for files outside this run stays. */
export function updateBaseline(paths: readonly string[], options: LintOptions): void {
  const { results, projects, failures } = lint(paths, { ...options, ignoreBaseline: true });
  const { reader } = new WorkspaceReader(options);
  const folderOf = (root: string): string => reader.findUp(root, BASELINE_FILE) ?? reader.findUp(root, ".git") ?? root;

  for (const [folder, group] of groupBy(projects, ({ root }) => folderOf(root))) {
    // What a project that failed has accepted is unknown, and the run that follows says why it failed.
    if (failures.some(({ path }) => folderOf(path) === folder)) continue;
    const files = new Set(group.flatMap((project) => project.files));
    const own = results.filter(({ filePath }) => files.has(filePath) && isInside(folder, filePath));
    const earlier = findBaseline(reader, folder);
    const isKept = (file: string): boolean => !files.has(file) && disk.kind(file) !== undefined;
    const entries = [
      ...(earlier ? baselineEntries(earlier) : []).filter(({ file }) => isKept(resolve(folder, file))),
      ...own.flatMap(({ filePath, messages }) => entriesFor(folder, filePath, messages)),
    ];
    if (!earlier && entries.length === 0) continue;
    const file = join(folder, BASELINE_FILE);
    saveInside(folder, file, baselineText(entries));
    warn(
      `${shownPath(file, process.cwd())} now holds ${words.plural(
        sum(entries, ({ count }) => count),
        "finding",
      )}.`,
    );
  }
}
