import { CholeskyDecomposition, Matrix } from "ml-matrix";
import type { Prior } from "./priors.ts";

export interface Observation {
  counts: number[];
  tokens: number;
}

/** A count's error is taken to be this much times its square root. */
const NOISE = 0.25;

export function predict(counts: readonly number[], weights: readonly number[]): number {
  return counts.reduce((sum, count, index) => sum + count * weights[index]!, 0);
}

/**
 * Least squares pulled towards the priors. A weight that comes out negative is held at zero and the rest are solved
 * again, so that more text never costs less.
 */
export function fitWeights(observations: readonly Observation[], priors: readonly Prior[]): number[] {
  const weights = priors.map(({ mean }) => mean);
  const seen = [...priors.keys()].filter(
    (index) => priors[index]!.spread > 0 && observations.some(({ counts }) => counts[index]! > 0),
  );
  const { gram, moments } = normalEquations(observations, priors, seen);

  for (let free = [...seen.keys()]; ;) {
    const solution = new CholeskyDecomposition(gram.selection(free, free)).solve(moments.selection(free, [0]));
    free.forEach((column, row) => (weights[seen[column]!] = Math.max(0, solution.get(row, 0))));
    const positive = free.filter((column) => weights[seen[column]!]! > 0);
    if (positive.length === free.length) return weights;
    free = positive;
  }
}

function normalEquations(
  observations: readonly Observation[],
  priors: readonly Prior[],
  columns: readonly number[],
): { gram: Matrix; moments: Matrix } {
  const noise = observations.map(({ tokens }) => NOISE * Math.sqrt(tokens));
  const design = new Matrix(observations.map(({ counts }) => columns.map((index) => counts[index]!)));
  const targets = Matrix.columnVector(observations.map(({ tokens }) => tokens));
  design.divColumnVector(noise);
  targets.divColumnVector(noise);

  const precision = Matrix.diag(columns.map((index) => priors[index]!.spread ** -2));
  const means = Matrix.columnVector(columns.map((index) => priors[index]!.mean));
  return {
    gram: design.gram().add(precision),
    moments: design.transpose().mmul(targets).add(precision.mmul(means)),
  };
}
