import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { LOADLINT, loadlint } from "../support/command.ts";
import { inNeovim, neovimDiagnostics, skipsNeovim } from "../support/neovim.ts";
import { scratch } from "../support/project.ts";

const command = [process.execPath, LOADLINT, "lsp"];
const SETTINGS = ".claude/settings.json";
const LOCAL = ".claude/settings.local.json";
const SERVERS = { mcpServers: { docs: { command: "docs-server" } } };
const SEARCH_ON = { env: { ENABLE_TOOL_SEARCH: "true" } };
const BETAS_OFF = { env: { CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS: "1" } };

describe.skipIf(skipsNeovim())("Neovim", () => {
  test("shows what the command reports", async () => {
    const files = {
      "my 项目/.mcp.json": '{"mcpServers": {"😀é": {"command": "a"}, "b": {"url": "https://b.example/mcp"}}}\r\n',
      [`my 项目/${SETTINGS}`]: SEARCH_ON,
      [`my 项目/${LOCAL}`]: BETAS_OFF,
      "my 项目/.claude/agents/a.md": "---\nname: a\ndescription: b\nmcpServers:\n  - own:\n      type: http\n---\n",
      "wide/.mcp.json": Buffer.from(`\uFEFF${JSON.stringify(SERVERS)}`, "utf16le"),
      "marked/.mcp.json": `\uFEFF${JSON.stringify(SERVERS)}`,
      "README.md": "# Hello\n",
    };
    const cwd = scratch(files);
    const { stdout } = await loadlint(["--format", "json"], { cwd });
    const expected = JSON.parse(stdout).flatMap(({ filePath, messages }) =>
      messages.map(({ ruleId, line, column, severity, message }) => {
        return { file: filePath.slice(cwd.length + 1), ruleId, line, column, severity, message };
      }),
    );
    const shown = await neovimDiagnostics(command, cwd, Object.keys(files));
    expect(new Set(expected.map(({ file }) => file)).size).toBeGreaterThanOrEqual(4);
    expect(shown).toHaveLength(expected.length);
    expect(shown).toEqual(expect.arrayContaining(expected));
  });

  test("follows a sibling that appears on disk, and points to it", async () => {
    const folder = scratch({ ".mcp.json": SERVERS, [SETTINGS]: SEARCH_ON });
    const script = `
      Open("${SETTINGS}")
      local before = #vim.diagnostic.get(0)
      vim.fn.writefile({ ... }, "${LOCAL}")
      WaitFor(function() return #vim.diagnostic.get(0) > 0 end)
      local found = vim.diagnostic.get(0)[1]
      return { before, found.code, found.source, found.user_data.lsp.relatedInformation[1].location.uri }`;
    expect(await inNeovim({ command, folder, script, input: JSON.stringify(BETAS_OFF) })).toEqual([
      0,
      "no-betas-override",
      "loadlint",
      pathToFileURL(join(folder, LOCAL)).href,
    ]);
  });

  test("applies a quick fix", async () => {
    const folder = scratch({ ".mcp.json": '{"mcpServers": {"😀": {"command": "a",}}}\n' });
    const script = `
      Open(".mcp.json")
      vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
      WaitFor(function() return vim.bo.modified end)
      Settle()
      return { vim.fn.getline(1), vim.tbl_map(function(found) return found.code end, vim.diagnostic.get(0)) }`;
    const [text, codes] = await inNeovim({ command, folder, script });
    expect(text).toBe('{"mcpServers": {"😀": {"command": "a"}}}');
    expect(codes).not.toContain("valid-json");
  });

  test("shows each server's cost, and the new one when its tools become known", async () => {
    const folder = scratch({
      ".mcp.json": SERVERS,
      "tools.json": { tools: [{ name: "find", description: "Finds a page.", inputSchema: { type: "object" } }] },
    });
    const script = `
      local function label()
        local hint = vim.lsp.inlay_hint.get({ bufnr = 0 })[1]
        return hint and hint.inlay_hint.label
      end
      Open(".mcp.json")
      WaitFor(function() return label() ~= nil end)
      local before = label()
      vim.fn.writefile({ '{"catalogs": {"docs": "./tools.json"}}' }, "loadlint.config.json")
      WaitFor(function() return label() ~= before end)
      return { before, label() }`;
    expect(await inNeovim({ command, folder, script })).toEqual([
      "cost unknown",
      expect.stringMatching(/^[1-9]\d* tokens upfront, [1-9]\d* deferred$/),
    ]);
  });
});
