import type { Tokenizer, Weights } from "../../packages/core/src/tokens/model.ts";
import { createScale, UNITS_PER_TOKEN } from "../../packages/core/src/tokens/weigh.ts";
import { dataFolder, writeGenerated } from "./data.ts";
import { priors } from "./priors.ts";
import { fitWeights, predict, type Observation } from "./regression.ts";
import { readSamples, type Sample } from "./samples.ts";

type Row = Sample & { counts: number[] };
type KnownRow = Pick<Sample, "source" | "kind"> & Observation;
type Estimate = Pick<KnownRow, "source" | "kind" | "tokens"> & { estimate: number };

const PRIORS = priors();

/** The estimate is linear, so weighing a text with a single weight of 1 counts how often that weight applies. */
function withCounts(samples: Sample[]): Row[] {
  const table = PRIORS.slice(0, -1);
  const counters = table.map((_, chosen) => createScale(table.map((_, index) => Number(index === chosen))));
  return samples.map((sample) => {
    const counts = counters.map((count) => sample.texts.reduce((sum, text) => sum + count(text), 0));
    const tools = sample.kind === "tool" || sample.kind === "measured" ? sample.texts.length : 0;
    return { ...sample, counts: [...counts, tools] };
  });
}

function leaveEachSourceOut(rows: KnownRow[]): Estimate[] {
  return [...new Set(rows.map(({ source }) => source))].flatMap((source) => {
    const others = rows.filter((row) => row.source !== source);
    const weights = fitWeights(others, PRIORS);
    return rows
      .filter((row) => row.source === source)
      .map((row) => ({ ...row, estimate: predict(row.counts, weights) }));
  });
}

function serverTotals(tools: Estimate[]): Estimate[] {
  const totals = new Map<string, Estimate>();
  for (const tool of tools) {
    const { tokens = 0, estimate = 0 } = totals.get(tool.source) ?? {};
    totals.set(tool.source, { ...tool, tokens: tokens + tool.tokens, estimate: estimate + tool.estimate });
  }
  return [...totals.values()];
}

function summarize(estimates: Estimate[]): Record<string, string | number> {
  const errors = estimates
    .map(({ source, tokens, estimate }) => ({ source, percent: Math.abs(estimate / tokens - 1) * 100 }))
    .sort((a, b) => a.percent - b.percent);
  const worst = errors.at(-1)!;
  return {
    count: errors.length,
    median: `${errors[errors.length >> 1]!.percent.toFixed(1)}%`,
    worst: `${worst.percent.toFixed(1)}% (${worst.source})`,
  };
}

function report(estimates: Estimate[]): void {
  const ofKind = (kind: Sample["kind"]): Estimate[] => estimates.filter((estimate) => estimate.kind === kind);
  console.table({
    "API counts of 1,000 tokens or more": summarize(ofKind("measured").filter(({ tokens }) => tokens >= 1000)),
    "all tools of a server": summarize(serverTotals(ofKind("tool"))),
    "one tool": summarize(ofKind("tool")),
    instructions: summarize(ofKind("instructions")),
    "list of names": summarize(ofKind("names")),
  });
}

function fit(rows: Row[], tokenizer: Tokenizer): Weights {
  const known = rows.flatMap((row) => (row.tokens[tokenizer] ? [{ ...row, tokens: row.tokens[tokenizer] }] : []));
  console.log(`Error for ${tokenizer}, with each source left out in turn:`);
  report(leaveEachSourceOut(known));
  const units = fitWeights(known, PRIORS).map((weight) => Math.round(weight * UNITS_PER_TOKEN));
  return { perTool: units.at(-1)!, table: units.slice(0, -1) };
}

const rows = withCounts(readSamples(dataFolder()));
const weights = { current: fit(rows, "current"), upTo46: fit(rows, "upTo46") };
await writeGenerated(
  "tokens/weights.generated.ts",
  `import type { Tokenizer, Weights } from "./model.ts";

  export function fittedWeights(): Record<Tokenizer, Weights> { return ${JSON.stringify(weights)}; }`,
);
