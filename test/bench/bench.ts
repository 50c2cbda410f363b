// Prints each speed and size target with what this run measures. Arguments pick scenarios by name.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { type Row, SCENARIOS } from "./scenarios.ts";

const work = realpathSync(mkdtempSync(join(tmpdir(), "loadlint-bench-")));
const wanted = process.argv.slice(2);

const isMet = ({ value, atMost = Infinity, atLeast = 0 }: Row): boolean => value <= atMost && value >= atLeast;

function rowText(row: Row): string {
  const { name, value, unit, atMost, atLeast, detail = "" } = row;
  const target =
    atMost === undefined ? (atLeast === undefined ? "" : `at least ${atLeast}${unit}`) : `at most ${atMost}${unit}`;
  return `| ${name} | ${value.toFixed(value < 20 ? 2 : 0)}${unit} | ${target}${isMet(row) ? "" : ", **missed**"} | ${detail} |`;
}

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0]?.model ?? ""}\n`);
console.log("| Work | Measured | Target | Times and peak memory |\n|---|---|---|---|");
try {
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const folder = join(work, name);
    for (const row of await scenario(folder)) {
      console.log(rowText(row));
      if (!isMet(row)) process.exitCode = 1;
    }
    rmSync(folder, { recursive: true, force: true });
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
