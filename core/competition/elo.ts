/** Elo ratings for a whole contest at once: the Bradley-Terry model, fitted by Newton's method. */
import { type Estimate, Z } from "../statistics.ts";
import type { Pairing } from "./pairing.ts";
import type { CrossTable } from "./standings.ts";

const AVERAGE = 1500;
const ELO_A_LOGIT = 400 / Math.LN10;
const MOST_STEPS = 200;
const CLOSE_ENOUGH = 1e-7;

/** Gauss-Jordan elimination, in place. The matrix is positive definite, so no pivot is zero. */
function invert(matrix: Float64Array[]): Float64Array[] {
  matrix.forEach((pivotRow, pivot) => {
    const scale = 1 / (pivotRow[pivot] as number);
    pivotRow[pivot] = 1;
    for (let column = 0; column < matrix.length; column++) (pivotRow[column] as number) *= scale;
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[pivot] as number;
      row[pivot] = 0;
      for (let column = 0; column < matrix.length; column++)
        (row[column] as number) -= factor * (pivotRow[column] as number);
    }
  });
  return matrix;
}

/** Each entrant is given about one extra draw, shared among its opponents, so that a clean sweep has a finite rating. */
function withExtraDraws(table: CrossTable, pairings: readonly Pairing[]): [Pairing, number, number][] {
  const opponents = new Array<number>(table.size).fill(0);
  for (const entrant of pairings.flat()) (opponents[entrant] as number)++;
  return pairings.map((pairing) => {
    const { played, points } = table.between(...pairing);
    const draws = 1 / Math.min(...pairing.map((entrant) => opponents[entrant] as number));
    return [pairing, played + draws, points + draws / 2];
  });
}

/** By entrant. `pairings` must link everyone. The ratings average 1500, and each interval is about that average. */
export function eloRatings(table: CrossTable, pairings: readonly Pairing[]): Estimate[] {
  const { size } = table;
  const results = withExtraDraws(table, pairings);
  let strengths = new Array<number>(size).fill(0);
  let covariance: Float64Array[] = [];
  for (let step = 0, longest = 1; step < MOST_STEPS && longest > CLOSE_ENOUGH; step++) {
    const surplus = new Float64Array(size);
    // Results fix only differences. This constant pins the average, and comes out of the variance below.
    const information = strengths.map(() => new Float64Array(size).fill(1 / size));
    for (const [[one, other], played, points] of results) {
      const chance = 1 / (1 + Math.exp((strengths[other] as number) - (strengths[one] as number)));
      for (const [entrant, sign] of [
        [one, 1],
        [other, -1],
      ] as const) {
        const row = information[entrant] as Float64Array;
        (surplus[entrant] as number) += sign * (points - played * chance);
        (row[one] as number) += sign * played * chance * (1 - chance);
        (row[other] as number) -= sign * played * chance * (1 - chance);
      }
    }
    covariance = invert(information);
    const changes = covariance.map((row) => row.reduce((sum, cell, at) => sum + cell * (surplus[at] as number), 0));
    longest = Math.max(...changes.map(Math.abs));
    strengths = strengths.map((strength, at) => strength + (changes[at] as number) / Math.max(1, longest));
  }
  return strengths.map((strength, at) => {
    const value = AVERAGE + ELO_A_LOGIT * strength;
    const margin = Z * ELO_A_LOGIT * Math.sqrt((covariance[at]?.[at] as number) - 1 / size);
    return { value, interval: [value - margin, value + margin] };
  });
}
