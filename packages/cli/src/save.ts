import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, isInside } from "@loadlint/core";
import writeFileAtomic from "write-file-atomic";

/** Where a write to this path would land, links followed. */
const landing = (file: string): string => (existsSync(file) ? realpathSync(file) : realpathSync(dirname(file)));

export const staysInside = (folder: string, file: string): boolean => isInside(realpathSync(folder), landing(file));

/** Replaces a file in one step and keeps its mode, so that a full disk or a kill leaves the old file whole. */
export function save(file: string, content: string | Buffer): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic.sync(file, content);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      `Cannot write ${file}, so it is unchanged: ${code === "ENOSPC" ? "the disk is full" : message}.`,
    );
  }
}

/** Saves a file that a repository names. A link in the repository must not lead the write out of it. */
export function saveInside(folder: string, file: string, content: string | Buffer): void {
  if (!staysInside(folder, file))
    throw new InputError(`Will not write ${file}: a link leads from there to outside ${folder}.`);
  save(file, content);
}
