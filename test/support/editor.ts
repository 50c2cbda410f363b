import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver-protocol/node";

/** The least of an editor: it speaks to a real `loadlint lsp` over standard input and output. */
export class Editor {
  readonly server: ChildProcessWithoutNullStreams;
  readonly connection: lsp.ProtocolConnection;
  /** The latest for each URI. */
  readonly diagnostics: Map<string, lsp.Diagnostic[]> = new Map();
  hintRefreshes = 0;
  readonly #folder: string;
  readonly #waiting = new Map<number | undefined, () => void>();
  #version = 0;

  /** `command` is the path of loadlint's script. */
  constructor(command: string, folder: string, flags: readonly string[] = []) {
    this.#folder = folder;
    const env = { PATH: process.env.PATH, HOME: join(folder, ".home") };
    this.server = spawn(process.execPath, [command, "lsp", "--stdio", ...flags], { cwd: folder, env });
    this.connection = lsp.createProtocolConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification(lsp.PublishDiagnosticsNotification.type, ({ uri, version, diagnostics }) => {
      this.diagnostics.set(uri, diagnostics);
      this.#waiting.get(version)?.();
    });
    this.connection.onRequest(lsp.InlayHintRefreshRequest.type, () => {
      this.hintRefreshes++;
    });
    // Disposing fails the requests that wait, which would otherwise hang.
    this.connection.onClose(() => this.connection.dispose());
    this.connection.listen();
  }

  async start(): Promise<void> {
    const capabilities = { workspace: { inlayHint: { refreshSupport: true } } };
    await this.connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities });
    await this.connection.sendNotification(lsp.InitializedNotification.type, {});
  }

  /** A name that is a URI already stays as it is. */
  uri(name: string): string {
    return /^[a-z]{2,}:/.test(name) ? name : pathToFileURL(resolve(this.#folder, name)).href;
  }

  async open(name: string, text: string): Promise<void> {
    const textDocument = { uri: this.uri(name), languageId: "json", version: ++this.#version, text };
    await this.connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, { textDocument });
    await this.hints(name);
  }

  /** Replaces a range, or the whole text, and waits for the diagnostics of that version. */
  async type(name: string, text: string, range?: lsp.Range): Promise<void> {
    const textDocument = { uri: this.uri(name), version: ++this.#version };
    const published = new Promise<void>((done) => this.#waiting.set(textDocument.version, done));
    const contentChanges = [range ? { range, text } : { text }];
    await this.connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
      textDocument,
      contentChanges,
    });
    await published;
  }

  close(name: string): Promise<void> {
    const textDocument = { uri: this.uri(name) };
    return this.connection.sendNotification(lsp.DidCloseTextDocumentNotification.type, { textDocument });
  }

  hints(name: string): Promise<lsp.InlayHint[] | null> {
    const range = lsp.Range.create(0, 0, lsp.uinteger.MAX_VALUE, 0);
    return this.connection.sendRequest(lsp.InlayHintRequest.type, { textDocument: { uri: this.uri(name) }, range });
  }

  actions(name: string, line: number, only?: string[]): Promise<(lsp.CodeAction | lsp.Command)[] | null> {
    return this.connection.sendRequest(lsp.CodeActionRequest.type, {
      textDocument: { uri: this.uri(name) },
      range: lsp.Range.create(line, 0, line, 0),
      context: { diagnostics: [], only },
    });
  }

  /** Leaves as the protocol asks, and gives the server's exit code. */
  async stop(): Promise<number | null> {
    if (this.server.exitCode === null) {
      await this.connection.sendRequest(lsp.ShutdownRequest.type);
      await Promise.all([once(this.server, "exit"), this.connection.sendNotification(lsp.ExitNotification.type)]);
    }
    this.connection.dispose();
    return this.server.exitCode;
  }
}
