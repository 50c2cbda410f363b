import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { save, saveInside } from "../save.ts";

/** A way to run loadlint before each commit that suits this repository. */
export interface HookOffer {
  file: string;
  install(): void;
}

const isDependency = (repository: string): boolean => existsSync(join(repository, "node_modules/loadlint"));
const shellWord = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Appends to the list of repos, which is safe only when that list ends the file. */
function preCommitOffer(repository: string, file: string): HookOffer | undefined {
  const text = readFileSync(file, "utf8");
  const indent = /^( *)- +repo:/m.exec(text)?.[1];
  if (indent === undefined || text.includes("loadlint") || text.match(/^[\w-]+(?=:)/gm)?.at(-1) !== "repos")
    return undefined;
  const lines = [
    "- repo: local",
    "  hooks:",
    "    - id: loadlint",
    "      name: loadlint",
    `      entry: ${isDependency(repository) ? "npx --no-install " : ""}loadlint`,
    "      language: system",
    "      pass_filenames: false",
    "      files: '\\.json$|agents/.*\\.md$'",
  ];
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const addition = (text.endsWith("\n") ? "" : lineEnd) + lines.map((line) => indent + line + lineEnd).join("");
  return { file, install: () => saveInside(repository, file, text + addition) };
}

function gitHookOffer(repository: string): HookOffer | undefined {
  const git = (...args: string[]): string =>
    execFileSync("git", args, { cwd: repository, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
  const file = resolve(repository, git("rev-parse", "--git-path", "hooks/pre-commit"));
  // Hooks kept elsewhere belong to another tool, or to every repository of this user.
  if (existsSync(file) || file !== resolve(repository, git("rev-parse", "--git-common-dir"), "hooks/pre-commit"))
    return undefined;
  const command = isDependency(repository)
    ? "npx --no-install loadlint"
    : [process.execPath, process.argv[1] ?? ""].map(shellWord).join(" ");
  return {
    file,
    install() {
      save(file, `#!/bin/sh\nexec ${command} --quiet\n`);
      chmodSync(file, 0o755);
    },
  };
}

/** Nothing where there is no repository, or where a hook of someone else's would have to be edited. */
export function hookOffer(repository: string): HookOffer | undefined {
  const preCommitConfig = join(repository, ".pre-commit-config.yaml");
  if (existsSync(preCommitConfig)) return preCommitOffer(repository, preCommitConfig);
  try {
    return gitHookOffer(repository);
  } catch {
    return undefined;
  }
}
