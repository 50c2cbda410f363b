import { type Document, parseDocument, type Syntax } from "./document.ts";

/** Keeps each file's Document from run to run while its bytes stay the same, and with it all that was derived from it. */
export class DocumentCache {
  readonly #entries = new Map<string, { bytes: Buffer; document: Document }>();

  parse(file: string, bytes: Buffer, syntax: Syntax): Document {
    const kept = this.#entries.get(file);
    if (kept?.document.syntax === syntax && kept.bytes.equals(bytes)) return kept.document;
    const document = parseDocument(file, bytes, syntax);
    this.#entries.set(file, { bytes, document });
    return document;
  }

  keepOnly(isNeeded: (file: string) => boolean): void {
    for (const file of this.#entries.keys()) if (!isNeeded(file)) this.#entries.delete(file);
  }
}
