import { InputError } from "../errors.ts";
import { loadSemverRange } from "../lazy-libraries.ts";
import { listOf, quote } from "../text/words.ts";
import { NEWEST_RELEASE, OLDEST_RELEASE } from "./facts.ts";
import { releaseName } from "./release.ts";

/** Consecutive releases, both ends included. */
export interface ReleaseSpan {
  from: number;
  to: number;
}

/** The releases to check against, newest span first. */
export interface Target {
  text: string;
  spans: readonly ReleaseSpan[];
}

/** A team's machines do not update together. */
export const DEFAULT_TARGET: Target = { text: ">=2.1.280", spans: [{ from: 280, to: NEWEST_RELEASE }] };

/** Joins neighbours in a list that runs from newest to oldest. */
export function joinSpans(spans: readonly ReleaseSpan[]): ReleaseSpan[] {
  const joined: ReleaseSpan[] = [];
  for (const { from, to } of spans) {
    const newer = joined.at(-1);
    if (newer?.from === to + 1) newer.from = from;
    else joined.push({ from, to });
  }
  return joined;
}

function spansOfRange(text: string): ReleaseSpan[] {
  const Range = loadSemverRange();
  const range = new Range(text);
  const newest = releaseName(NEWEST_RELEASE);
  const spans = range.intersects(new Range(`>=${newest}`)) ? [{ from: NEWEST_RELEASE, to: NEWEST_RELEASE }] : [];
  for (let release = NEWEST_RELEASE - 1; release >= OLDEST_RELEASE; release--) {
    if (range.test(releaseName(release))) spans.push({ from: release, to: release });
  }
  return joinSpans(spans);
}

/** Takes `latest`, a release or a semver range. A release newer than the newest known counts as the newest. */
export function parseTarget(text: string): Target {
  if (text === DEFAULT_TARGET.text) return DEFAULT_TARGET;
  const exact = text === "latest" ? NEWEST_RELEASE : Math.min(Number(/^2\.1\.(\d+)$/.exec(text)?.[1]), NEWEST_RELEASE);
  if (exact >= OLDEST_RELEASE) return { text, spans: [{ from: exact, to: exact }] };

  let spans: ReleaseSpan[];
  try {
    spans = spansOfRange(text);
  } catch {
    throw new InputError(`${quote(text)} is not a Claude Code release. Write "latest", "2.1.300" or ">=2.1.280".`);
  }
  if (spans.length > 0) return { text, spans };
  throw new InputError(
    `${quote(text)} holds no release that loadlint covers: ${releaseName(OLDEST_RELEASE)} and later.`,
  );
}

function spanText({ from, to }: ReleaseSpan): string {
  if (to === NEWEST_RELEASE) return `${releaseName(from)} and later`;
  return from === to ? releaseName(from) : `${releaseName(from)} to ${releaseName(to)}`;
}

export const spansText = (spans: readonly ReleaseSpan[]): string => listOf(joinSpans(spans).reverse().map(spanText));
