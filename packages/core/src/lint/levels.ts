import { dirname } from "node:path";
import type { Level } from "../config/config.ts";
import { RULES } from "../rules/index.ts";
import { WorkspaceReader } from "../workspace/workspace-reader.ts";
import { RuleChooser } from "./choices.ts";
import type { LintOptions } from "./linter.ts";

/** The level that the configuration gives each rule in one file. A rule that is off is absent. */
export function levelsFor(file: string, options: Omit<LintOptions, "only"> = {}): Map<string, Level> {
  const workspace = new WorkspaceReader(options).readEmpty(dirname(file));
  const chooser = new RuleChooser({ rules: [...RULES, ...(options.extraRules ?? [])] });
  return new Map(chooser.choicesFor(workspace, file).map(({ rule, level }) => [rule.name, level]));
}
