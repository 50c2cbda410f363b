import { dirname, resolve } from "node:path";
import {
  disk,
  fix,
  type FixedFile,
  isInside,
  type LintOptions,
  type LintRun,
  maskSource,
  words,
  WorkspaceReader,
} from "@loadlint/core";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { save, staysInside } from "../save.ts";
import { print, warn } from "../terminal/output.ts";
import { shownPath } from "../terminal/paths.ts";

/** Fixes stay in the repositories of the paths given: not in the user's own files, a package, or where a link leads. */
function fixableFiles(paths: readonly string[], options: LintOptions): (file: string) => boolean {
  const { reader } = new WorkspaceReader(options);
  const folders = paths.map((given) => {
    const path = resolve(given);
    const folder =
      disk.kind(path) === "folder" ? path : dirname(path).replace(/[\\/]\.claude(-plugin)?([\\/].*)?$/, "");
    return reader.findUp(folder, ".git") ?? folder;
  });
  const refused = new Set<string>();
  return (file) => {
    const folder = folders.find((candidate) => isInside(candidate, file));
    if (folder === undefined || /[\\/]node_modules[\\/]|[\\/]\.claude\.json$/.test(file.slice(folder.length)))
      return false;
    if (!disk.kind(file) || staysInside(folder, file)) return true;
    if (!refused.has(file))
      warn(`loadlint: Will not fix ${shownPath(file, process.cwd())}: a link leads from there to outside the project.`);
    refused.add(file);
    return false;
  };
}

export function applyFixes(paths: readonly string[], options: LintOptions): LintRun {
  const { changed, run } = fix(paths, options, fixableFiles(paths, options));
  for (const { filePath, bytes } of changed) {
    save(filePath, bytes);
    warn(`Fixed ${shownPath(filePath, process.cwd())}.`);
  }
  return run;
}

function diffOf({ filePath, before, after }: FixedFile): string {
  const name = shownPath(filePath, process.cwd());
  const shown = (text: string): string =>
    maskSource(text)
      .split(/\r?\n/)
      .map((line) => line.split("\t").map(words.printable).join("\t"))
      .join("\n");
  return createTwoFilesPatch(name, name, shown(before), shown(after), undefined, undefined, {
    context: 2,
    headerOptions: FILE_HEADERS_ONLY,
  });
}

/** Shows what `--fix` would change, beside a report that a program may be reading, and returns what would remain. */
export function showFixes(paths: readonly string[], options: LintOptions, isForPeople: boolean): LintRun {
  const { changed, run } = fix(paths, options, fixableFiles(paths, options));
  const text =
    changed.length > 0
      ? `${changed.map(diffOf).join("")}\nNothing was written. After \`loadlint --fix\`:\n`
      : "No finding has a certain fix.\n";
  if (isForPeople) print(`${text}\n`);
  else warn(text);
  return run;
}
