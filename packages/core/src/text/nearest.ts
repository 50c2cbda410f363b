import { distance } from "fastest-levenshtein";

export const bare = (name: string): string => name.toLowerCase().replace(/[-_. ]/g, "");

/** Whether two names differ only in case and separators. */
export const isRespelling = (a: string, b: string): boolean => bare(a) === bare(b);

const sorted = (name: string): string => name.split("").sort().join("");

/** The candidate that `name` most likely misspells. Short names may differ by one letter or by swapped letters. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = bare(name);
  let best: string | undefined;
  let bestDistance = Infinity;
  for (const candidate of candidates) {
    const other = bare(candidate);
    if (Math.abs(other.length - wanted.length) > 2) continue;
    const found = distance(wanted, other);
    const isClose = found <= 1 || (found === 2 && (wanted.length > 7 || sorted(wanted) === sorted(other)));
    if (isClose && found < bestDistance) [best, bestDistance] = [candidate, found];
  }
  return best;
}

export const didYouMean = (name: string | undefined): string => (name === undefined ? "" : ` Did you mean "${name}"?`);
