// After changing a rule's wording or metadata, `vitest run test/rules/pages.test.ts -u` rewrites the pages.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { RULES } from "@loadlint/core";
import { describe, expect, test } from "vitest";
import { lintExample } from "./examples.ts";

const docs = (name: string) => fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));
const wrapped = (text: string) => text.replace(/(.{1,78})(?: |$)/g, "$1\n");

test("every rule has a page, and every page a rule", () => {
  expect(readdirSync(docs("rules")).sort()).toEqual(RULES.map(({ name }) => `${name}.md`).sort());
});

test("the table lists every rule", async () => {
  const rows = RULES.map(
    ({ name, level, preset, summary }) => `| [${name}](rules/${name}.md) | ${level} | ${preset} | ${summary} |\n`,
  );
  const page = readFileSync(docs("rules.md"), "utf8").replace(/(?<=\|---\|\n)(\|.*\n)*/, () => rows.join(""));
  await expect(page).toMatchFileSnapshot(docs("rules.md"));
});

describe.each(RULES)("$name", (rule) => {
  const file = docs(`rules/${rule.name}.md`);
  const page = readFileSync(file, "utf8");

  test("its failing example gives the finding that the page shows", async () => {
    const findings = lintExample(page.slice(0, page.indexOf("## Passes")), rule);
    expect(findings.map(({ ruleId }) => ruleId)).toEqual([rule.name]);
    expect(page).toContain("It reports:\n\n```text\n");
    const head = `# ${rule.name}\n\n${wrapped(rule.summary)}\nLevel: ${rule.level}. Preset: ${rule.preset}.\n`;
    const current = page
      .replace(/^[^]*?\nLevel: .*\n/, () => head)
      .replace(/(?<=It reports:\n\n```text\n)[^]*?(?=^```$)/m, () => wrapped(findings[0]?.message ?? ""));
    await expect(current).toMatchFileSnapshot(file);
  });

  test("its passing example is clean", () => {
    expect(lintExample(page, rule)).toEqual([]);
  });

  test("it gives each option's default, and says when to turn the rule off", () => {
    for (const [name, value] of Object.entries(rule.options ?? {}))
      expect(page).toContain(`\`${name}\` (${String(value)})`);
    expect(page).toContain("## When to turn it off");
  });
});
