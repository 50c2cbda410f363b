import { type Ran, run, type RunOptions } from "./command.ts";

/** Git with none of the tester's settings. */
export const GIT_ENV: NonNullable<RunOptions["env"]> = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"))),
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

export const git = (cwd: string, ...args: string[]): Promise<Ran> => run("git", args, { cwd, env: GIT_ENV });

export async function gitRepository(folder: string): Promise<string> {
  await git(folder, "init", "--quiet");
  return folder;
}

/** Stages everything and commits, so that hooks run. */
export async function commitAll(cwd: string, env: RunOptions["env"] = {}): Promise<Ran> {
  await git(cwd, "add", "--all");
  return run("git", ["commit", "--quiet", "--message", "Change"], { cwd, env: { ...GIT_ENV, ...env } });
}
