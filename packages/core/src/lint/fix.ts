import { type Document, encodeLike, isVirtual } from "../documents/document.ts";
import { applyEdits } from "../documents/edits.ts";
import { disk } from "../files/disk.ts";
import { inMemory } from "../files/memory.ts";
import { lint, type LintRun } from "./lint.ts";
import type { LintOptions } from "./linter.ts";

export interface FixedFile {
  filePath: string;
  before: string;
  after: string;
  /** `after` in the file's own encoding. */
  bytes: Buffer;
}

export interface FixRun {
  changed: FixedFile[];
  /** What remains once they are saved. */
  run: LintRun;
}

/** One fix can uncover the next, and a syntax fault shows only once the one before it is gone. */
const MAX_PASSES = 100;

/** Applies every certain fix in memory, until none is left. `mayChange` picks the files; saving them is up to the caller. */
export function fix(
  paths: readonly string[],
  options: LintOptions = {},
  mayChange: (file: string) => boolean = () => true,
): FixRun {
  const base = options.files ?? disk;
  const changed = new Map<string, FixedFile>();
  // Bytes that are not valid in the file's encoding would be lost on saving.
  const isFixable = (document: Document): boolean =>
    changed.has(document.file) ||
    (!isVirtual(document) &&
      mayChange(document.file) &&
      base.read(document.file)?.equals(encodeLike(document, document.text)) === true);

  for (let pass = 1; ; pass++) {
    const files = inMemory(
      Array.from(changed.values(), ({ filePath, bytes }) => [filePath, bytes] as const),
      base,
    );
    const run = lint(paths, { ...options, files });
    const fixable = run.results.flatMap(({ document, messages }) => {
      const edits = messages.flatMap((message) => message.fix ?? []);
      return document && edits.length > 0 && isFixable(document) ? [{ document, edits }] : [];
    });
    if (fixable.length === 0 || pass > MAX_PASSES) return { changed: [...changed.values()], run };
    for (const { document, edits } of fixable) {
      const { file, text } = document;
      const after = applyEdits(text, edits);
      changed.set(file, {
        filePath: file,
        before: changed.get(file)?.before ?? text,
        after,
        bytes: encodeLike(document, after),
      });
    }
  }
}
