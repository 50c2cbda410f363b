-- Runs one job from neovim.ts: the manual's set-up lines, then a script that may use these helpers.
local job = vim.json.decode(io.read("*a"))
local TIMEOUT_MS = 20000

function WaitFor(condition)
  assert(vim.wait(TIMEOUT_MS, condition, 10), "timed out")
end

-- The server answers a request only once its diagnostics are up to date.
function Settle()
  local range = { start = { line = 0, character = 0 }, ["end"] = { line = 0, character = 0 } }
  local params = { textDocument = vim.lsp.util.make_text_document_params(0), range = range }
  assert(vim.lsp.buf_request_sync(0, "textDocument/inlayHint", params, TIMEOUT_MS))
end

function Open(file)
  vim.cmd.edit(vim.fn.fnameescape(file))
  WaitFor(function()
    return #vim.lsp.get_clients({ bufnr = 0, name = "loadlint" }) > 0
  end)
  Settle()
end

-- As ESLint counts: from 1, in UTF-16 units, and 2 for an error.
function Diagnostics(file)
  local buffer = vim.fn.bufadd(file)
  return vim.tbl_map(function(found)
    local text = vim.api.nvim_buf_get_lines(buffer, found.lnum, found.lnum + 1, false)[1] or ""
    return {
      file = file,
      ruleId = found.code,
      line = found.lnum + 1,
      column = vim.str_utfindex(text, "utf-16", found.col, false) + 1,
      severity = found.severity == vim.diagnostic.severity.ERROR and 2 or 1,
      message = found.message,
    }
  end, vim.diagnostic.get(buffer))
end

vim.o.swapfile = false
vim.cmd("filetype on")
assert(loadstring(job.setup))()
vim.lsp.config("loadlint", { cmd = job.command })
io.write(vim.json.encode(assert(loadstring(job.script))(job.input)))
