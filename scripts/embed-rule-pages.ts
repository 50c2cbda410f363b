// Puts the rules' pages into the command, so that `loadlint rule` works offline.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const folder = new URL("../docs/rules/", import.meta.url);
const pages = readdirSync(folder).map((name) => [basename(name, ".md"), readFileSync(new URL(name, folder), "utf8")]);

writeFileSync(
  new URL("../packages/cli/src/rule-pages.generated.js", import.meta.url),
  `export const rulePages = new Map(${JSON.stringify(pages)});\n`,
);
