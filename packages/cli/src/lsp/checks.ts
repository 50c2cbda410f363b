import { DocumentCache, type LintOptions, type LintRun, type ReadOptions } from "@loadlint/core";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { type Buffers, withBuffers } from "./buffers.ts";
import { checkFile } from "./check-file.ts";
import { FolderWatcher } from "./folder-watcher.ts";
import { type ChangeKind, Footprint } from "./footprint.ts";

/** Lets a save or a checkout finish, and keeps other files' checks out of the way of the one being typed in. */
const SETTLE_MS = 50;

type Cause = "own-edit" | "sibling";

interface Listener {
  /** These open files have just been checked. */
  checked(files: readonly string[], cause: Cause): void;
  cannotWatch(error: Error): void;
}

/** A run, and the open file that it was made for. */
export interface Checked {
  file: string;
  run: LintRun;
}

/** Keeps a fresh result for each open file, by checking it again when anything that it depends on changes. */
export class Checks {
  readonly #buffers = new Map<string, TextDocument>();
  readonly #latest = new Map<string, { run: LintRun | undefined; footprint: Footprint }>();
  readonly #stale = { "own-edit": new Set<string>(), sibling: new Set<string>() };
  readonly #cache = new DocumentCache();
  readonly #options: ReadOptions;
  readonly #listener: Listener;
  readonly #watcher: FolderWatcher;

  constructor(options: ReadOptions, listener: Listener) {
    this.#options = options;
    this.#listener = listener;
    this.#watcher = new FolderWatcher({
      changed: (path, kind) => this.changed(path, kind),
      failed: (error) => listener.cannotWatch(error),
    });
  }

  get buffers(): Buffers {
    return this.#buffers;
  }

  /** For reading as the checks do. */
  get options(): LintOptions {
    return { ...this.#options, files: withBuffers(this.#buffers), cache: this.#cache };
  }

  /** A file was opened or typed in. */
  edited(file: string, buffer: TextDocument): void {
    const isNew = !this.#buffers.has(file);
    this.#buffers.set(file, buffer);
    if (isNew || this.#latest.get(file)?.footprint.hasRead(file)) this.#schedule(file, "own-edit");
    this.changed(file, isNew ? "entry" : "content");
  }

  closed(file: string): void {
    for (const holder of [this.#buffers, this.#latest, ...Object.values(this.#stale)]) holder.delete(file);
    this.changed(file, "entry");
    this.#release();
  }

  changed(path: string, kind: ChangeKind): void {
    for (const [file, { footprint }] of this.#latest)
      if (footprint.isAffectedBy(path, kind) && !this.#stale["own-edit"].has(file)) this.#schedule(file, "sibling");
  }

  /** Runs the checks that are waiting, so that an answer fits the text that the editor has. */
  catchUp(): void {
    this.#checkStale("own-edit");
    this.#checkStale("sibling");
  }

  /** The run that speaks for a file: its own, or, for one that lies outside the project, that of a file that reads it. */
  runFor(file: string): Checked | undefined {
    for (const candidate of [file, ...this.#latest.keys()]) {
      const latest = this.#latest.get(candidate);
      if (latest?.run && (candidate === file || latest.footprint.hasRead(file)))
        return { file: candidate, run: latest.run };
    }
    return undefined;
  }

  #schedule(file: string, cause: Cause): void {
    // Even an edit waits a turn, so that keystrokes that queued up during a check cost one more and not one each.
    if (this.#stale[cause].size === 0) setTimeout(() => this.#checkStale(cause), cause === "sibling" ? SETTLE_MS : 0);
    this.#stale[cause].add(file);
  }

  #checkStale(cause: Cause): void {
    const files = [...this.#stale[cause]];
    if (files.length === 0) return;
    const { options } = this;
    for (const file of files) {
      for (const stale of Object.values(this.#stale)) stale.delete(file);
      const footprint = new Footprint((folder) => this.#watcher.watch(folder));
      this.#latest.set(file, { run: checkFile(file, options, footprint), footprint });
    }
    this.#listener.checked(files, cause);
    this.#release();
  }

  #release(): void {
    const footprints = Array.from(this.#latest.values(), ({ footprint }) => footprint);
    this.#watcher.keepOnly((folder) => footprints.some((footprint) => footprint.covers(folder)));
    this.#cache.keepOnly((file) => footprints.some((footprint) => footprint.hasRead(file)));
  }
}
