import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import type * as Command from "../packages/cli/src/main.ts";
import { codeCacheOf, loadCached } from "../packages/cli/src/start/cached-module.ts";

/** Runs the built command on the example project, and saves the bytecode that V8 compiled for it. */
export async function writeCodeCache(): Promise<void> {
  const file = resolve("dist/command.cjs");
  // One other character would make V8 keep the whole source at two bytes each.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, escaped));
  const { exports, script } = loadCached(file, createRequire(file), undefined);
  const { main } = exports as typeof Command;
  const scratch = mkdtempSync(join(tmpdir(), "loadlint-"));
  const remote = { type: "http", url: "https://docs.example/mcp", headers: { Authorization: "Bearer ${DOCS_TOKEN}" } };
  const mcpServers = {
    remote,
    browser: { command: "npx", args: ["-y", "@playwright/mcp"] },
    faulty: { url: remote.url },
  };
  writeFileSync(join(scratch, ".mcp.json"), JSON.stringify({ mcpServers }));
  // The builder's own files and variables must not steer the run.
  const flags = [
    "--no-machine",
    "--config",
    "docs/example/loadlint.config.json",
    "--output-file",
    join(scratch, "report"),
  ];
  // V8 saves which functions grew hot, and would compile them all to machine code at the start of every run.
  setFlagsFromString("--no-sparkplug");
  for (const project of ["docs/example", scratch]) {
    for (const command of [[], ["explain"]]) {
      for (const format of ["terminal", "json"]) await main([...command, project, "--format", format, ...flags]);
    }
  }
  setFlagsFromString("--sparkplug");
  rmSync(scratch, { recursive: true });
  writeFileSync(codeCacheOf(file), script.createCachedData());
}
