import { dirname } from "node:path";
import {
  disk,
  inMemory,
  InputError,
  isCheckedJsonFile,
  lint,
  type LintOptions,
  type LintRun,
  type Message,
  type Rule,
  type RuleInfo,
  type RuleOptions,
  words,
} from "@loadlint/core";
import { configFile } from "./environment.ts";
import { isBuiltIn } from "./ids.ts";
import { bytesOf, type Source } from "./source.ts";

export interface Verdict {
  messages: Message[];
  /** Why the file's project could not be checked. */
  failures: string[];
}

function lintProjectOf(file: string, options: LintOptions): LintRun {
  const run = lint([file], options);
  // A lone mcp.json, or managed settings that only the configuration names, shows in a run on its folder.
  return run.skipped.length > 0 && isCheckedJsonFile(disk, file) ? lint([dirname(file)], options) : run;
}

/** The findings in one file, with ESLint's text in place of what is saved. */
export function lintText(file: string, source: Source, rules: ReadonlyMap<RuleInfo, RuleOptions>): Verdict {
  try {
    const { bytes, isEditable } = bytesOf(file, source);
    const { results, failures } = lintProjectOf(file, {
      files: inMemory([[file, bytes]], disk),
      configFile: configFile(),
      only: new Map(Array.from(rules, ([{ name }, options]) => [name, options])),
      extraRules: [...rules.keys()].filter((rule): rule is Rule => !isBuiltIn(rule)),
    });
    const messages = results.find(({ filePath }) => filePath === file)?.messages ?? [];
    return {
      messages: isEditable ? messages : messages.map((message) => ({ ...message, fix: undefined, suggestions: [] })),
      failures: failures.map(({ message }) => message),
    };
  } catch (error) {
    if (error instanceof InputError) return { messages: [], failures: [words.printable(error.message)] };
    throw error;
  }
}
