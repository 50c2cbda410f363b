import { dirname } from "node:path";
import { groupBy, perObject } from "../collections.ts";
import type { Document } from "../documents/document.ts";
import type { JsonPath } from "../documents/json.ts";
import type { Reader } from "../documents/reader.ts";
import { requireStored } from "../documents/refusal.ts";
import { child, portablePath } from "../files/paths.ts";
import { baselineFile } from "../schemas/validators.generated.js";
import type { Message } from "./message.ts";

export const BASELINE_FILE = "loadlint.baseline.json";
const BASELINE_VERSION = 1;

/** Keyed by rule, file and JSON path, so that moving a line does not bring a finding back. */
export interface BaselineEntry {
  rule: string;
  /** From the baseline's folder, with forward slashes. */
  file: string;
  path: JsonPath;
  count: number;
}

/** Items move when their list grows, so all those of one list share a key. */
const steadyPath = (path: JsonPath): JsonPath => path.map((key) => (typeof key === "number" ? "*" : key));

const keyOf = ({ rule, file, path }: Omit<BaselineEntry, "count">): string => JSON.stringify([file, rule, path]);

export function baselineEntries(document: Document): BaselineEntry[] {
  requireStored(document, BASELINE_VERSION, baselineFile, "loadlint --update-baseline");
  return (document.value as { findings: BaselineEntry[] }).findings;
}

const countsOf = perObject(
  (document: Document) => new Map(baselineEntries(document).map((entry) => [keyOf(entry), entry.count])),
);

export function findBaseline(reader: Reader, start: string): Document | undefined {
  const folder = reader.findUp(start, BASELINE_FILE);
  const document = folder === undefined ? undefined : reader.readShared(child(folder, BASELINE_FILE));
  if (document) countsOf(document);
  return document;
}

function byKey(folder: string, filePath: string, messages: readonly Message[]): Map<string, [Message, ...Message[]]> {
  const file = portablePath(folder, filePath);
  return groupBy(messages, ({ ruleId, path }) => keyOf({ rule: ruleId, file, path: steadyPath(path) }));
}

/** The messages of one file that the baseline does not hold. Where a key has more than it holds, all of them show. */
export function newMessages(baseline: Document, filePath: string, messages: readonly Message[]): Message[] {
  const groups = byKey(dirname(baseline.file), filePath, messages);
  return [...groups].flatMap(([key, group]) => (group.length > (countsOf(baseline).get(key) ?? 0) ? group : []));
}

export function entriesFor(folder: string, filePath: string, messages: readonly Message[]): BaselineEntry[] {
  const file = portablePath(folder, filePath);
  return Array.from(byKey(folder, filePath, messages).values(), (group) => ({
    rule: group[0].ruleId,
    file,
    path: steadyPath(group[0].path),
    count: group.length,
  }));
}

export function baselineText(entries: readonly BaselineEntry[]): string {
  const findings = entries.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return `${JSON.stringify({ version: BASELINE_VERSION, findings }, null, 2)}\n`;
}
