import { type Document, type Place, valueOf } from "../documents/document.ts";
import { type Edit, type TextEdit, toTextEdit } from "../documents/edits.ts";
import type { JsonPath } from "../documents/json.ts";
import { positionAt, type Range, rangeOf } from "../documents/positions.ts";
import { releaseName } from "../releases/release.ts";
import { maskMessage } from "../secrets/mask.ts";
import { evidenceOf } from "../secrets/recognise.ts";
import { safeText, secretsOf } from "../secrets/workspace-secrets.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Finding } from "./check.ts";

export interface Location {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface RelatedLocation extends Location {
  filePath: string;
  message: string;
}

/** A finding as ESLint would give it, and more. Its text is free of secrets and control characters. */
export interface Message extends Location {
  ruleId: string;
  severity: 1 | 2;
  /** The problem and then the remedy. */
  message: string;
  /** The end of `message` that says what to do. */
  remedy?: string;
  path: JsonPath;
  /** Offsets in the text without its byte order mark, as in `fix`. */
  range: Range;
  server?: string;
  /** Present when it holds on only some of the targeted releases. */
  releases?: { from: string; to: string }[];
  related: RelatedLocation[];
  fix?: TextEdit;
  suggestions?: { desc: string; fix: TextEdit }[];
}

function locate(document: Document, [start, end]: Range): Location {
  const { line: endLine, column: endColumn } = positionAt(document, end);
  return { ...positionAt(document, start), endLine, endColumn };
}

/** An edit that would copy a secret into the output is withheld. */
function safeEdit(workspace: Workspace, place: Place, edit: Edit | undefined): TextEdit | undefined {
  // A number is no string, so the search for secrets has not seen it.
  if (edit?.kind === "quote" && evidenceOf(String(place.path.at(-1))) === "named" && typeof valueOf(place) === "number")
    return undefined;
  const change = edit && toTextEdit(place, edit);
  return change && maskMessage(change.text, secretsOf(workspace)) === change.text ? change : undefined;
}

/** Works out lines and columns, which nothing needs until there is a finding. */
export function toMessage(finding: Finding, workspace: Workspace): Message {
  const { place, related = [] } = finding;
  const safe = (text: string): string => safeText(workspace, text);
  const range = finding.range ?? rangeOf(place);
  const remedy = finding.remedy && safe(finding.remedy.trim());
  const suggestions = (finding.suggestions ?? []).flatMap(({ title, edit }) => {
    const fix = safeEdit(workspace, place, edit);
    return fix ? [{ desc: safe(title), fix }] : [];
  });
  return {
    ruleId: finding.rule,
    severity: finding.level === "error" ? 2 : 1,
    message: safe(finding.problem) + (remedy ? ` ${remedy}` : ""),
    ...locate(place.document, range),
    remedy,
    path: place.path.map((key) => (typeof key === "string" ? safe(key) : key)),
    range,
    server: finding.server && safe(finding.server),
    releases: finding.releases?.map(({ from, to }) => ({ from: releaseName(from), to: releaseName(to) })),
    related: related.map(({ place: at, label }) => ({
      filePath: at.document.file,
      message: label,
      ...locate(at.document, rangeOf(at)),
    })),
    fix: safeEdit(workspace, place, finding.fix),
    suggestions: suggestions.length > 0 ? suggestions : undefined,
  };
}
