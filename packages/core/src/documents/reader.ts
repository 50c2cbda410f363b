import { dirname } from "node:path";
import { remember } from "../collections.ts";
import type { FileSystem } from "../files/file-system.ts";
import { child } from "../files/paths.ts";
import type { DocumentCache } from "./cache.ts";
import { type Document, parseDocument, type Syntax } from "./document.ts";

/** Reads documents for one run. What many projects share is read once; a project's own files are not kept. */
export class Reader {
  readonly files: FileSystem;
  readonly #cache: DocumentCache | undefined;
  readonly #shared = new Map<string, Document | undefined>();
  readonly #holders = new Map<string, string | undefined>();

  constructor(files: FileSystem, cache?: DocumentCache) {
    this.files = files;
    this.#cache = cache;
  }

  read(file: string, syntax: Syntax = "json"): Document | undefined {
    const bytes = this.files.read(file);
    return bytes && (this.#cache?.parse(file, bytes, syntax) ?? parseDocument(file, bytes, syntax));
  }

  readShared(file: string, syntax: Syntax = "json"): Document | undefined {
    return remember(this.#shared, file, () => this.read(file, syntax));
  }

  /** The nearest folder, from `start` upward, that holds `name`. */
  findUp(start: string, name: string): string | undefined {
    const path = child(start, name);
    return remember(this.#holders, path, () => {
      if (this.files.kind(path)) return start;
      return dirname(start) === start ? undefined : this.findUp(dirname(start), name);
    });
  }
}
