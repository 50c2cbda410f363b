import { dirname } from "node:path";
import type { RuleOptions } from "../config/config.ts";
import type { Document } from "../documents/document.ts";
import { resolve, type Outcome } from "../loadout/resolve.ts";
import { RULES } from "../rules/index.ts";
import { noUnusedIgnore, unusedIgnoreReport } from "../rules/no-unused-ignore.ts";
import type { Rule } from "../rules/rule.ts";
import { findProjects } from "../workspace/discover.ts";
import type { ReadOptions } from "../workspace/options.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { WorkspaceReader } from "../workspace/workspace-reader.ts";
import { findBaseline } from "./baseline.ts";
import { canRun, check, type Check, type Finding } from "./check.ts";
import { RuleChooser } from "./choices.ts";
import { Ignores } from "./ignores.ts";

export interface LintOptions extends ReadOptions {
  /** Rules of your own, run after the built-in ones. Give each a prefix, as in `acme/approved-hosts`. */
  extraRules?: readonly Rule[];
  /** For an adapter with levels of its own: exactly these rules run, and these options win. */
  only?: ReadonlyMap<string, RuleOptions>;
  /** Reports the findings that a baseline holds too. */
  ignoreBaseline?: boolean;
  /** Leaves out the search for unused ignores, which may check every project under the configuration. */
  skipUnusedIgnores?: boolean;
}

export interface CheckedProject {
  workspace: Workspace;
  outcomes: [Outcome, ...Outcome[]];
  findings: Finding[];
}

/** Checks the projects of one run, one at a time. */
export class Linter {
  readonly workspaces: WorkspaceReader;
  readonly #chooser: RuleChooser;
  readonly #ignores = new Ignores();
  readonly #checked = new Set<string>();
  readonly #usesBaseline: boolean;

  constructor(options: LintOptions) {
    this.workspaces = new WorkspaceReader(options);
    this.#usesBaseline = !options.ignoreBaseline;
    this.#chooser = new RuleChooser({ rules: [...RULES, ...(options.extraRules ?? [])], only: options.only });
  }

  check(workspace: Workspace, audience: Check["audience"] = "user"): CheckedProject {
    this.#checked.add(workspace.root);
    const outcomes = resolve(workspace);
    const choicesFor = (file: string): Check["choices"] => this.#chooser.choicesFor(workspace, file);
    const usual = choicesFor(workspace.patternBase);
    const run = (choices: Check["choices"]): Finding[] =>
      check({ workspace, outcomes, choices, ignores: this.#ignores, audience });
    // An override gives some files rules of their own, and those files take their findings from a run with them.
    const overridden = new Set(
      workspace.documents.map(({ file }) => choicesFor(file)).filter((choices) => choices !== usual),
    );
    const findings = [
      ...run(usual).filter(({ place }) => !overridden.has(choicesFor(place.document.file))),
      ...[...overridden].flatMap((choices) =>
        run(choices).filter(({ place }) => choicesFor(place.document.file) === choices),
      ),
    ];
    return { workspace, outcomes, findings };
  }

  baselineOf({ root }: Workspace): Document | undefined {
    return this.#usesBaseline ? findBaseline(this.workspaces.reader, root) : undefined;
  }

  /** The ignores in a project's own configuration that no project under it needs. Call it after the run's checks. */
  unusedIgnores(workspace: Workspace): Finding[] {
    const { config, patternBase } = workspace;
    const file = config.document?.file;
    // A configuration from elsewhere serves other repositories too.
    if (file === undefined || dirname(file) !== patternBase) return [];
    const choices = this.#chooser.choicesFor(workspace, file);
    const level = choices.find(({ rule }) => rule === noUnusedIgnore)?.level;
    const runs = (name: string | undefined): boolean =>
      name === undefined || choices.some(({ rule }) => rule.name === name && canRun(rule, workspace, "user"));
    const unused = (): typeof config.ignores =>
      config.ignores.filter(
        (ignore) => ignore.place.document.file === file && runs(ignore.rule) && !this.#ignores.used.has(ignore),
      );
    if (!level || unused().length === 0) return [];

    for (const root of findProjects(this.workspaces.reader.files, patternBase, () => undefined)) {
      if (!this.#checked.has(root)) this.check(this.workspaces.read(root));
    }
    return unused().map((ignore) => ({ ...unusedIgnoreReport(ignore), rule: noUnusedIgnore.name, level }));
  }
}
