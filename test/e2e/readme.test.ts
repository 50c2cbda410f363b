import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadlint, REPOSITORY } from "../support/command.ts";

const cwd = join(REPOSITORY, "docs/example");

test("the README shows what the commands print", async () => {
  const shown = /```text\n([^]*?)\n```/.exec(readFileSync(join(REPOSITORY, "README.md"), "utf8"))[1];
  const runs = await Promise.all([
    loadlint(["explain", "--live", "--yes", "--no-machine"], { cwd }),
    loadlint([], { cwd }),
  ]);
  for (const paragraph of shown.split("\n\n")) expect(runs.map(({ stdout }) => stdout).join("")).toContain(paragraph);
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
});

test("the example's lock file is what its servers say", async () => {
  expect((await loadlint(["snapshot", "--check", "--yes"], { cwd })).code).toBe(0);
});
