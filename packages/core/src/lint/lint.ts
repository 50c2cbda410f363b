import { dirname } from "node:path";
import type { Config } from "../config/config.ts";
import type { Document } from "../documents/document.ts";
import { isInside } from "../files/paths.ts";
import { loadedServers } from "../loadout/cost.ts";
import { safeName } from "../secrets/workspace-secrets.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Failure, noteFailure } from "./failures.ts";
import { type CheckedProject, Linter, type LintOptions } from "./linter.ts";
import { type FileResult, Results } from "./results.ts";
import { findTargets } from "./targets.ts";

export interface ProjectSummary {
  root: string;
  target: string;
  /** The files that it reads or has findings in. */
  files: string[];
  /** Every server that is defined, whether it loads or not. */
  servers: string[];
  /** The loaded servers that have no catalog. */
  unknownCost: string[];
}

export interface LintRun {
  /** One for each file that was checked, sorted by path. */
  results: FileResult[];
  projects: ProjectSummary[];
  failures: Failure[];
  /** Named files that Claude Code does not read. */
  skipped: string[];
  /** How many findings a baseline hid. */
  baselined: number;
}

function summarise({ workspace, outcomes: [{ loadout }], findings }: CheckedProject): ProjectSummary {
  const servers = loadedServers(loadout);
  const unknownCost = servers.filter(({ catalog }) => !catalog).map(({ name }) => safeName(workspace, name));
  const documents = [...workspace.documents, ...findings.map(({ place }) => place.document), workspace.config.document];
  const files = [...new Set(documents.flatMap((document) => document?.file ?? []))];
  return {
    root: workspace.root,
    target: workspace.target.text,
    files,
    servers: loadout.servers.map(({ name }) => safeName(workspace, name)),
    unknownCost,
  };
}

/** The project above that an `.mcp.json` belongs to. If that one is part of the run, the file is judged there. */
function lenderOf(document: Document, { root, serverSources }: Workspace): string | undefined {
  if (isInside(root, document.file)) return undefined;
  const lent = serverSources.some(({ scope, place }) => scope === "project" && place.document === document);
  return lent ? dirname(document.file) : undefined;
}

/** Lints files, or every project and plugin under folders. A file brings the findings of its whole project. */
export function lint(paths: readonly string[], options: LintOptions = {}): LintRun {
  const linter = new Linter(options);
  const { roots, skipped, failures } = findTargets(paths, linter.workspaces);
  const allRoots = new Set(roots);
  const results = new Results();
  const projects: ProjectSummary[] = [];
  const configured = new Map<Config, Workspace>();

  function attempt(path: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      noteFailure(failures, path, error);
    }
  }

  for (const root of roots) {
    attempt(root, () => {
      const workspace = linter.workspaces.read(root);
      const checked = linter.check(workspace);
      if (workspace.config.ignores.length > 0 && !options.skipUnusedIgnores)
        configured.set(workspace.config, workspace);
      if (workspace.documents.length === 0 && checked.findings.length === 0) return;
      const own = checked.findings.filter(({ place }) => !allRoots.has(lenderOf(place.document, workspace) ?? ""));
      results.add(own, workspace, linter.baselineOf(workspace));
      for (const { file } of workspace.documents) results.addFile(file);
      projects.push(summarise(checked));
    });
  }
  for (const workspace of configured.values()) {
    attempt(workspace.root, () => {
      results.add(linter.unusedIgnores(workspace), workspace, linter.baselineOf(workspace));
    });
  }
  return { results: results.sorted(), projects, failures, skipped, baselined: results.baselined };
}
