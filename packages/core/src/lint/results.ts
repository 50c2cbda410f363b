import { groupBy, remember } from "../collections.ts";
import { type Document, isVirtual } from "../documents/document.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { newMessages } from "./baseline.ts";
import type { Finding } from "./check.ts";
import { type Message, toMessage } from "./message.ts";

export interface FileResult {
  filePath: string;
  messages: Message[];
  /** Kept for a file with messages, to show and edit its text. It may hold secrets. */
  document?: Document;
}

/** Gathers the messages of many projects by file. Projects share files, so each message is kept once. */
export class Results {
  baselined = 0;
  readonly #files = new Map<string, FileResult>();
  readonly #seen = new Set<string>();

  addFile(filePath: string): FileResult {
    return remember(this.#files, filePath, () => ({ filePath, messages: [] }));
  }

  add(findings: readonly Finding[], workspace: Workspace, baseline?: Document): void {
    for (const [document, group] of groupBy(findings, ({ place }) => place.document)) {
      const keyOf = ({ ruleId, range, path }: Message): string =>
        `${document.file} ${ruleId} ${range[0]} ${path.join()}`;
      const all = group
        .map((finding) => toMessage(finding, workspace))
        .filter((message) => !this.#seen.has(keyOf(message)));
      const messages = baseline && !isVirtual(document) ? newMessages(baseline, document.file, all) : all;
      this.baselined += all.length - messages.length;
      for (const message of all) this.#seen.add(keyOf(message));
      if (messages.length === 0) continue;
      const result = this.addFile(document.file);
      result.document = document;
      result.messages = [...result.messages, ...messages].sort((a, b) => a.range[0] - b.range[0]);
    }
  }

  sorted(): FileResult[] {
    return [...this.#files.values()].sort((a, b) => (a.filePath < b.filePath ? -1 : 1));
  }
}
