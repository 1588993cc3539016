/** For hits too tangled for hypotheses: each ship is placed alone, and favours the berths that cover many hits. */
import { MAX_SIDE } from "../grid.ts";
import type { Estimate } from "./estimate.ts";
import { type Evidence, WOUND } from "./evidence.ts";
import type { OpenWater } from "./open-water.ts";

/** A straight run of cells that a ship afloat could use, with at least one hit in it. */
interface Lane {
  first: number;
  stride: number;
  /** Element n counts the hits on the first n cells. */
  wounds: number[];
}

const SCALING_ROUNDS = 3;

function lanesOf({ rows, columns, marks }: Evidence): Lane[] {
  const lanes: Lane[] = [];
  function scan(start: number, stride: number, side: number): void {
    for (let at = 0; at < side; at++) {
      const first = start + at * stride;
      const wounds = [0];
      let hits = 0;
      for (let cell = first; at < side && (marks[cell] as number) <= WOUND; at++, cell += stride) {
        if (marks[cell] === WOUND) hits++;
        wounds.push(hits);
      }
      if (hits > 0) lanes.push({ first, stride, wounds });
    }
  }
  for (let row = 0; row < rows; row++) scan(row * columns, 1, columns);
  for (let column = 0; column < columns; column++) scan(column, columns, rows);
  return lanes;
}

/** Adds `scale` times each berth's weight to `changes` at its start, and takes it off past its end. Gives the total. */
function weigh(
  { wounds }: Lane,
  length: number,
  gap: number,
  weights: Float64Array,
  changes: Float64Array,
  scale: number,
): number {
  const size = wounds.length - 1;
  let total = 0;
  for (let start = 0, end = length; end <= size; start++, end++) {
    const hits = (wounds[end] as number) - (wounds[start] as number);
    if (hits === 0 || hits === length) continue;
    if (gap && (wounds[Math.min(size, end + 1)] as number) - (wounds[Math.max(0, start - 1)] as number) > hits)
      continue;
    const weight = scale * (weights[hits] as number);
    total += weight;
    (changes[start] as number) += weight;
    (changes[end] as number) -= weight;
  }
  return total;
}

/** Keeps each cell's chance under 1, and scales them until they add up to about the `cells` still to be hit. */
function fitTo(cells: number, { marks }: Evidence, { wounded, unseen }: Estimate): void {
  let scale = 1;
  for (let round = 0; round < SCALING_ROUNDS; round++) {
    let sum = 0;
    for (let cell = 0; cell < marks.length; cell++) {
      const ships = scale * ((wounded[cell] as number) + (unseen[cell] as number));
      if ((marks[cell] as number) < WOUND) sum += ships / (1 + ships);
    }
    scale *= cells / sum;
  }
  for (let cell = 0; cell < marks.length; cell++) {
    const factor = scale / (1 + scale * ((wounded[cell] as number) + (unseen[cell] as number)));
    (wounded[cell] as number) *= factor;
    (unseen[cell] as number) *= factor;
  }
}

export function guess(evidence: Evidence, water: OpenWater): Estimate {
  const { afloat, marks, hits, wrecks, gap } = evidence;
  const cellsAfloat = afloat.reduce((sum, { length, count }) => sum + length * count, 0);
  const cellsToHit = cellsAfloat + wrecks.reduce((sum, { length }) => sum + length, 0) - hits.length;
  let open = 0;
  for (let cell = 0; cell < marks.length; cell++) if ((marks[cell] as number) <= WOUND) open++;
  // The rarer ships are, the less likely it is that another one explains a hit.
  const weights = new Float64Array(MAX_SIDE + 1).map((_, covered) => (open / cellsAfloat) ** covered);
  const lanes = lanesOf(evidence);
  const changes = new Float64Array(MAX_SIDE + 1);
  const scales = afloat.map(({ length, count }, kind) => {
    let total = water.room[kind] as number;
    for (const lane of lanes) total += weigh(lane, length, gap, weights, changes, 1);
    return count / total;
  });

  const wounded = new Float64Array(marks.length);
  for (const lane of lanes) {
    changes.fill(0);
    for (let kind = 0; kind < afloat.length; kind++) {
      weigh(lane, afloat[kind]?.length as number, gap, weights, changes, scales[kind] as number);
    }
    for (let at = 0, ships = 0; at + 1 < lane.wounds.length; at++) {
      ships += changes[at] as number;
      (wounded[lane.first + at * lane.stride] as number) += Math.max(0, ships);
    }
  }
  const unhit = scales.map((scale, kind) => scale * (water.room[kind] as number));
  const estimate = { wounded, unseen: water.density(unhit), unhit };
  fitTo(cellsToHit, evidence, estimate);
  return estimate;
}
