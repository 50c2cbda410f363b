import { perObject } from "../collections.ts";
import type { Document } from "../documents/document.ts";
import { requireStored } from "../documents/refusal.ts";
import { lockFile } from "../schemas/validators.generated.js";
import { type Catalog, requireWithinLimit } from "./catalog.ts";

export const LOCK_FILE = "loadlint.lock.json";
const LOCK_VERSION = 1;

export interface Snapshot extends Catalog {
  /** The fingerprint of the command or URL that gave this catalog. */
  launch: string;
}

export type Lock = ReadonlyMap<string, Snapshot>;

export const lockIn: (document: Document) => Lock = perObject((document) => {
  requireStored(document, LOCK_VERSION, lockFile, "loadlint snapshot");
  const lock = new Map(Object.entries((document.value as { servers: Record<string, Snapshot> }).servers));
  for (const snapshot of lock.values()) requireWithinLimit(snapshot, document.file);
  return lock;
});

export function lockText(lock: Lock): string {
  const servers = [...lock]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(
      ([name, { launch, slowStart, instructions, tools }]) =>
        [name, { launch, slowStart, instructions, tools }] as const,
    );
  return `${JSON.stringify({ version: LOCK_VERSION, servers: Object.fromEntries(servers) }, null, 2)}\n`;
}
