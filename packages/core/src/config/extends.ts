import { createRequire } from "node:module";
import { dirname, isAbsolute, resolve } from "node:path";
import { type Document, type Place, type Syntax, valueOf } from "../documents/document.ts";
import type { Reader } from "../documents/reader.ts";
import { errorAt } from "../documents/refusal.ts";
import { quote } from "../text/words.ts";
import { CONFIG_FILE } from "./config.ts";

/** The path, relative to the configuration, that stands at `place`. */
export const namedPath = (place: Place): string => resolve(dirname(place.document.file), valueOf(place) as string);

export function readNamedFile(reader: Reader, place: Place, syntax: Syntax): Document {
  const file = namedPath(place);
  const document = reader.readShared(file, syntax);
  if (!document) throw errorAt(place, `There is no file ${file}.`);
  return document;
}

/** Only finds the file: nothing in the package runs. */
function jsonFileOf(specifier: string, from: string): string | undefined {
  try {
    const file = createRequire(from).resolve(specifier);
    return /\.jsonc?$/.test(file) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** Reads the path or npm package that an `extends` entry names. */
export function readExtended(reader: Reader, place: Place): Document {
  const name = valueOf(place) as string;
  if (name.startsWith(".") || isAbsolute(name)) return readNamedFile(reader, place, "jsonc");
  // A repository without node_modules finds the package beside loadlint, where pre-commit installs it.
  for (const from of [place.document.file, import.meta.url]) {
    const file = jsonFileOf(name, from) ?? jsonFileOf(`${name}/${CONFIG_FILE}`, from);
    const document = file === undefined ? undefined : reader.readShared(file, "jsonc");
    if (document) return document;
  }
  throw errorAt(
    place,
    `Cannot find ${quote(name)}. It must be "recommended", "strict", a path that starts with "./", ` +
      `or a package with a ${CONFIG_FILE}, installed in this project or beside loadlint.`,
  );
}
