import { spawnSync } from "node:child_process";
import { dirname, resolve } from "node:path";
import { InputError, LOCK_FILE, maxBytes, maxMegabytes, words } from "@loadlint/core";

/** Of the plumbing used here, only the file monitor and a partial clone's fetch could run a repository's commands. */
const NO_MONITOR = ["-c", "core.fsmonitor=false"];
const NO_FETCH = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" };

/** Runs git in a folder. When git fails, `explainFailure` turns its last complaint into a message. */
export function git(folder: string, args: readonly string[], explainFailure: (complaint: string) => string): Buffer {
  const { error, status, stdout, stderr } = spawnSync("git", ["-C", folder, ...NO_MONITOR, ...args], {
    // Windows looks for a program in the working folder first.
    cwd: dirname(process.execPath),
    env: { ...process.env, ...NO_FETCH, LC_ALL: "C" },
    maxBuffer: maxBytes(LOCK_FILE),
  });
  const code = error && (error as NodeJS.ErrnoException).code;
  if (code === "ENOBUFS") throw new InputError(explainFailure(`it is over the limit of ${maxMegabytes(LOCK_FILE)} MB`));
  if (error)
    throw new InputError(
      `--since needs git, which ${code === "ENOENT" ? "is not on PATH" : `failed: ${error.message}`}.`,
    );
  if (status === 0) return stdout;
  throw new InputError(explainFailure(/^fatal: (.*)/m.exec(stderr.toString())?.[1] ?? "git failed"));
}

/** The top of the repository that holds a folder, spelt as the folder is. */
export function repositoryOf(folder: string): string {
  const explainFailure = (complaint: string): string =>
    complaint.startsWith("not a git repository")
      ? `--since needs a git repository, and ${folder} is not in one.`
      : `Cannot read the repository at ${folder}: ${complaint}.`;
  return resolve(folder, git(folder, ["rev-parse", "--show-cdup"], explainFailure).toString().trim());
}

export function commitOf(top: string, ref: string): string {
  const explainFailure = (): string => {
    const isShallow = git(top, ["rev-parse", "--is-shallow-repository"], String).toString().trim() === "true";
    return isShallow
      ? `There is no commit ${words.quote(ref)} in this shallow clone. Fetch it, as with \`git fetch --unshallow\` or, in actions/checkout, \`fetch-depth: 0\`.`
      : `There is no commit ${words.quote(ref)} in this repository. --since takes a branch, tag or commit that has been fetched.`;
  };
  const find = (name: string): string =>
    git(top, ["rev-parse", "--verify", "--end-of-options", name], explainFailure).toString().trim();
  // `^main` passes --verify, but names what to leave out of a range.
  if (ref.startsWith("^")) throw new InputError(explainFailure());
  return find(`${find(ref)}^{commit}`);
}
