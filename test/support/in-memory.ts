import { relative, resolve } from "node:path";
import { inMemory, lint, type LintOptions, type Message } from "@loadlint/core";
import { bytesOf, type Files } from "./project.ts";

export const ROOT: string = resolve("/repository");

/** Options that lay these files out in memory, from `ROOT`. */
export function withFiles(files: Files, options: LintOptions = {}): LintOptions {
  const entries = Object.entries({ ".git/HEAD": "", ...files });
  return {
    ...options,
    files: inMemory(entries.map(([name, content]) => [resolve(ROOT, name), bytesOf(content)] as const)),
  };
}

/** Lints files in memory, and fails if they cannot be checked. */
export function messagesFor(files: Files, options?: LintOptions): (Message & { file: string })[] {
  const { results, failures } = lint([ROOT], withFiles(files, options));
  if (failures[0]) throw new Error(failures[0].message);
  return results.flatMap(({ filePath, messages }) =>
    messages.map((message) => ({ ...message, file: relative(ROOT, filePath) })),
  );
}
