import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Range } from "vscode-languageserver-protocol/node";
import { Editor } from "../support/editor.ts";

const FILE = ".mcp.json";

/**
 * Milliseconds from each keystroke in a project's .mcp.json to its diagnostics, with none left out as warm-up.
 * It types and deletes a space, so that the file stays valid and every check is a whole one.
 * `command` is the path of loadlint's script.
 */
export async function keystrokeLatencies(command: string, projectFolder: string, count: number): Promise<number[]> {
  const editor = new Editor(command, projectFolder);
  const latencies: number[] = [];
  try {
    await editor.start();
    await editor.open(FILE, readFileSync(join(projectFolder, FILE), "utf8"));
    for (let index = 0; index < count; index++) {
      const deletes = index % 2;
      const start = performance.now();
      await editor.type(FILE, deletes ? "" : " ", Range.create(0, 0, 0, deletes));
      latencies.push(performance.now() - start);
      // An editor asks for these after each edit.
      await editor.hints(FILE);
    }
  } finally {
    await editor.stop();
  }
  return latencies;
}
