import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { REPOSITORY, run, type RunOptions } from "./command.ts";

export interface NeovimDiagnostic {
  /** As it was given. */
  file: string;
  ruleId: string;
  line: number;
  column: number;
  severity: 1 | 2;
  message: string;
}

interface Job {
  /** The server's whole command line, `lsp` included. */
  command: string[];
  folder: string;
  /** Lua that may call the helpers in neovim.lua. It gets `input` as `...`, and what it returns comes back. */
  script: string;
  input?: unknown;
  env?: RunOptions["env"];
}

/** With LOADLINT_TEST_ALL set, a missing Neovim fails its tests. */
export const skipsNeovim = (): boolean =>
  !process.env.LOADLINT_TEST_ALL && spawnSync("nvim", ["--version"]).status !== 0;

/** Runs a script in a Neovim that is set up with the lines from the manual. */
export async function inNeovim({ folder, env, ...job }: Job): Promise<unknown> {
  const setup = /```lua\n([^]*?)```/.exec(readFileSync(join(REPOSITORY, "docs/editors.md"), "utf8"))?.[1];
  const home = mkdtempSync(join(tmpdir(), "loadlint-neovim-"));
  try {
    const { code, stdout, stderr } = await run(
      "nvim",
      ["--headless", "--clean", "-l", join(REPOSITORY, "test/support/neovim.lua")],
      { cwd: folder, env: { PATH: process.env.PATH, HOME: home, ...env }, input: JSON.stringify({ ...job, setup }) },
    );
    if (code !== 0) throw new Error(`Neovim failed: ${stderr}`);
    return JSON.parse(stdout);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

const COLLECT = `
  local files, all = ..., {}
  for _, file in ipairs(files) do Open(file) end
  for _, file in ipairs(files) do vim.list_extend(all, Diagnostics(file)) end
  return all`;

/** What Neovim shows with these files open. `command` is the server's whole command line, `lsp` included. */
export async function neovimDiagnostics(
  command: string[],
  folder: string,
  files: string[],
  env?: RunOptions["env"],
): Promise<NeovimDiagnostic[]> {
  return (await inNeovim({ command, folder, script: COLLECT, input: files, env })) as NeovimDiagnostic[];
}
