// Fills in what each case of a file has not yet `observed`, and bisects every difference between releases.
import { parseArgs } from "node:util";
import { readCases, writeCases } from "../conformance/case.ts";
import { recordHistory } from "./history.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { release: { type: "string", multiple: true } },
});
if (positionals.length === 0) {
  console.error("Usage: tsx test/recorder/add.ts [--release VERSION]... CASES.jsonl...");
  process.exitCode = 2;
}
for (const path of positionals) writeCases(path, await recordHistory(readCases(path), { releases: values.release }));
