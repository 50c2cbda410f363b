import { basename, resolve } from "node:path";
import { CONFIG_FILE, disk, inMemory, InputError, lint, type LintOptions, type LintRun, words } from "@loadlint/core";

/** Unused ignores are reported in the configuration only, so no other file pays for the search. */
export const optionsFor = (file: string, options: LintOptions): LintOptions => ({
  ...options,
  skipUnusedIgnores: basename(file) !== CONFIG_FILE,
});

/** Whatever stops the run becomes one of its failures, since the server must outlive it. */
function lintSafely(file: string, options: LintOptions): LintRun {
  try {
    return lint([file], optionsFor(file, options));
  } catch (error) {
    const { message } = error as Error;
    const cause = error instanceof InputError ? message : `It failed unexpectedly. Please report this: ${message}`;
    const failures = [{ path: file, message: words.printable(cause) }];
    return { results: [], projects: [], failures, skipped: [], baselined: 0 };
  }
}

/** A broken configuration stops a run before it shows which files count, so this looks again with an empty one. */
function isReadWithoutConfig(file: string, { files = disk, machine, cache }: LintOptions): boolean {
  const configFile = resolve("/empty", CONFIG_FILE);
  const base = inMemory([[configFile, "{}"]], files);
  let isRead = false;
  const read = (path: string): Buffer | undefined => {
    isRead ||= path === file;
    return base.read(path);
  };
  const { skipped, failures } = lintSafely(file, { files: { ...base, read }, machine, cache, configFile });
  return failures.length > 0 ? isRead : skipped.length === 0;
}

/** Lints the project that reads a file. Nothing for a file that no project reads. */
export function checkFile(file: string, options: LintOptions): LintRun | undefined {
  const run = lintSafely(file, options);
  const isSkipped = run.skipped.length > 0 || (run.failures.length > 0 && !isReadWithoutConfig(file, options));
  return isSkipped ? undefined : run;
}
