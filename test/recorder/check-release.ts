// Records the stored cases on one release, and bisects each that differs from the model to the release that changed.
import { parseArgs } from "node:util";
import { type Case, caseFiles, readCases, writeCases } from "../conformance/case.ts";
import { compare, describe, disagreementsIn } from "../conformance/compare.ts";
import { compareReleases, publishedReleases } from "./builds.ts";
import { recordHistory } from "./history.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, write: { type: "boolean", default: false } },
});
const published = await publishedReleases();
const release = positionals[0] ?? published.at(-1) ?? "";
if (!published.includes(release)) throw new Error(`Claude Code ${release} is not published.`);

function differs(recorded: Case): boolean {
  const span = recorded.observed.find(({ releases }) => releases.includes(release));
  return span !== undefined && compare(recorded, release, span.result).length > 0;
}

function report(bisected: Case): void {
  const found = disagreementsIn(bisected);
  const earlier = bisected.observed
    .flatMap(({ releases }) => releases)
    .filter((each) => compareReleases(each, release) <= 0);
  const lastAgreeing = earlier.findLastIndex((each) => !found.some((disagreement) => disagreement.release === each));
  console.log(`${bisected.id} differs from ${earlier[lastAgreeing + 1] ?? release} on`);
  for (const each of found) if (each.release === release) console.log(describe(each));
}

let [checked, differing] = [0, 0];
for (const path of caseFiles()) {
  const stored = readCases(path);
  const chosen = stored.filter(({ id }) => id.includes(options.only));
  const recorded = await recordHistory(chosen, { releases: [release], candidates: [] });
  const bisected = await recordHistory(recorded.filter(differs), { releases: [], candidates: published });
  bisected.forEach(report);
  checked += chosen.length;
  differing += bisected.length;
  const updated = new Map([...recorded, ...bisected].map((each) => [each.id, each]));
  if (options.write)
    writeCases(
      path,
      stored.map((each) => updated.get(each.id) ?? each),
    );
}
console.log(`${checked - differing} of ${checked} cases agree with the model on ${release}.`);
if (differing > 0) process.exitCode = 1;
