import { isDeepStrictEqual } from "node:util";
import type { Case, Question, Result, Span } from "../conformance/case.ts";
import { compareReleases, publishedReleases } from "./builds.ts";
import { record } from "./record.ts";

export const LANDMARKS: readonly string[] = ["2.1.121", "2.1.220", "2.1.280", "2.1.358"];

export interface HistoryOptions {
  /** The releases on which every case is recorded. */
  releases?: readonly string[];
  /** The releases that bisection may try, oldest first. All published ones by default; `[]` turns it off. */
  candidates?: readonly string[];
  recorder?: typeof record;
}

type Results = Map<string, Result>;

/**
 * Records each case on the given releases, and narrows every difference down to neighbouring candidates.
 * Releases that a case has already `observed` are not recorded again.
 */
export async function recordHistory(
  cases: readonly (Question & Partial<Case>)[],
  { releases = LANDMARKS, candidates, recorder = record }: HistoryOptions = {},
): Promise<Case[]> {
  const between = candidates ?? (await publishedReleases());
  const histories = cases.map(({ observed = [], ...question }) => ({
    question,
    results: resultsOf(observed),
    keepsModel: question.detail?.includes("contextWindow") === true || observed.some(({ result }) => "model" in result),
  }));
  for (;;) {
    const wanted = histories.map(({ results }) => {
      const missing = releases.filter((release) => !results.has(release));
      return missing.length > 0 ? missing : midpoints(spansOf(results), between);
    });
    const [release] = wanted.flat();
    if (!release) return histories.map(({ question, results }) => ({ ...question, observed: spansOf(results) }));

    const batch = histories.filter((_, index) => wanted[index]?.includes(release));
    const questions = batch.map(({ question }) => question);
    for (const [index, result] of (await recorder(release, questions)).entries()) {
      const history = batch[index];
      history?.results.set(release, history.keepsModel ? result : withoutModel(result));
    }
  }
}

/** The default model changes often, and would split the history of every case that is not about it. */
function withoutModel(result: Result): Result {
  if ("failed" in result) return result;
  const rest = { ...result };
  delete rest.model;
  return rest;
}

function resultsOf(spans: readonly Span[]): Results {
  return new Map(spans.flatMap(({ releases, result }) => releases.map((release) => [release, result] as const)));
}

function spansOf(results: Results): Span[] {
  const spans: Span[] = [];
  for (const [release, result] of [...results].sort(([a], [b]) => compareReleases(a, b))) {
    const last = spans.at(-1);
    if (last && isDeepStrictEqual(last.result, result)) last.releases.push(release);
    else spans.push({ releases: [release], result });
  }
  return spans;
}

/** The middle candidate of each gap between two spans. */
function midpoints(spans: readonly Span[], candidates: readonly string[]): string[] {
  return spans.flatMap(({ releases }, index) => {
    const [before, after] = [releases.at(-1), spans[index + 1]?.releases[0]];
    if (!before || !after) return [];
    const gap = candidates.filter((each) => compareReleases(before, each) < 0 && compareReleases(each, after) < 0);
    return gap[Math.floor(gap.length / 2)] ?? [];
  });
}
