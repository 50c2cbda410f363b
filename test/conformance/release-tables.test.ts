import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { expect, test } from "vitest";
import { releaseTables } from "./release-tables.ts";

const page = join(import.meta.dirname, "../../docs/releases.md");

// `vitest run release-tables --update` rewrites the page.
test("docs/releases.md shows the facts table as it stands", async () => {
  let text = readFileSync(page, "utf8");
  for (const [name, table] of Object.entries(releaseTables())) {
    const place = new RegExp(`(?<=<!-- ${name} -->)[^]*?(?=<!-- end -->)`);
    expect(text).toMatch(place);
    text = text.replace(place, () => `\n\n${table}\n\n`);
  }
  await expect(await format(text, { parser: "markdown" })).toMatchFileSnapshot(page);
});
