import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import type { FileSystem } from "@loadlint/core";

/** A file's text changed, or else something came, went or was replaced at that path. */
export type ChangeKind = "content" | "entry";

function linkTargetOf(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return file;
  }
}

/** What one check asked of the file system, and so which changes could alter its result. */
export class Footprint {
  readonly #read = new Set<string>();
  readonly #listed = new Set<string>();
  /** Every path asked about, present or not, and the folders above it. */
  readonly #paths = new Set<string>();
  readonly #watch: (folder: string) => void;

  /** `watch` hears of each folder before anything in it is looked at, so that no change falls in between. */
  constructor(watch: (folder: string) => void) {
    this.#watch = watch;
  }

  track(files: FileSystem): FileSystem {
    return {
      kind: (path) => {
        this.#touch(path);
        return files.kind(path);
      },
      read: (file) => {
        for (const path of [file, linkTargetOf(file)]) {
          this.#touch(path);
          this.#read.add(path);
        }
        return files.read(file);
      },
      list: (folder) => {
        this.#touch(folder);
        this.#watch(folder);
        this.#listed.add(folder);
        return files.list(folder);
      },
    };
  }

  hasRead(file: string): boolean {
    return this.#read.has(file);
  }

  covers(path: string): boolean {
    return this.#paths.has(path);
  }

  isAffectedBy(path: string, kind: ChangeKind): boolean {
    return kind === "content" ? this.hasRead(path) : this.covers(path) || this.#listed.has(dirname(path));
  }

  #touch(path: string): void {
    if (this.covers(path)) return;
    this.#paths.add(path);
    const folder = dirname(path);
    this.#touch(folder);
    this.#watch(folder);
  }
}
