import { pick } from "../../../core/fair/random.ts";
import { readEvidence, WOUND } from "../../../core/games/battleship/expert/evidence.ts";
import type { FleetRules } from "../../../core/games/battleship/fleet.ts";
import { cellAt, cellNamed, HEADINGS, step } from "../../../core/games/battleship/grid.ts";
import { GUNNERS } from "../../../core/games/battleship/opponent.ts";
import type { Placement } from "../../../core/games/battleship/schemas.ts";
import type { Gunner } from "./range.ts";

const WEIGHT_A_HIT = 50;

/**
 * The baseline: counts each ship's placements, favouring those over hits. It knows all that the expert does of wrecks.
 * `habit` says how often it takes a berth to be used.
 */
const densityWith =
  (habit: (first: number, stride: number, length: number) => number): Gunner =>
  (view, random) => {
    const { rows, columns, marks, afloat } = readEvidence(view);
    const counts = new Float64Array(marks.length);
    function count(first: number, stride: number, length: number, ships: number): void {
      let hits = 0;
      for (let at = 0; at < length; at++) {
        const mark = marks[first + at * stride] as number;
        if (mark > WOUND) return;
        if (mark === WOUND) hits++;
      }
      const weight = ships * habit(first, stride, length) * WEIGHT_A_HIT ** hits;
      for (let at = 0, cell = first; at < length; at++, cell += stride)
        if (marks[cell] !== WOUND) counts[cell] += weight;
    }
    for (const ships of afloat) {
      for (let cell = 0; cell < marks.length; cell++) {
        if ((cell % columns) + ships.length <= columns) count(cell, 1, ships.length, ships.count);
        if (Math.floor(cell / columns) + ships.length <= rows) count(cell, columns, ships.length, ships.count);
      }
    }
    const most = counts.reduce((a, b) => Math.max(a, b));
    const best: number[] = [];
    for (let cell = 0; cell < counts.length; cell++) if (counts[cell] === most) best.push(cell);
    return cellAt(pick(best, random), view.rules);
  };

const density = densityWith(() => 1);

/** The baseline, after it has counted how often each berth is used in these fleets. */
export function learnerOf(fleets: readonly Placement[][], { ships, columns }: FleetRules): Gunner {
  const slot = (first: number, stride: number, length: number): number =>
    1000 * length + 2 * first + Number(stride > 1);
  const seen = new Float64Array(6000).fill(1);
  for (const fleet of fleets) {
    fleet.forEach(({ row, column, direction }, ship) => {
      const twins = ships.filter((length) => length === ships[ship]).length;
      seen[slot(row * columns + column, direction === "down" ? columns : 1, ships[ship])] += 1 / twins;
    });
  }
  // The baseline gives every berth the same weight, whatever its length, so each length keeps its mean.
  const berths = (length: number): number => 2 * columns * (columns - length + 1);
  return densityWith((first, stride, length) => (seen[slot(first, stride, length)] * berths(length)) / fleets.length);
}

/** A stand-in for a person who pokes about beside a hit, sees no lines, and gives up after two misses. */
const newcomer: Gunner = (view, random) => {
  const hit = view.shots[0].slice(-2).findLast(({ outcome }) => outcome === "hit");
  const beside = hit ? HEADINGS.map((heading) => step(cellNamed(hit.cell), heading, 1)) : [];
  const open = beside.filter(({ row, column }) => view.target[row]?.[column] === ".");
  return open.length > 0 ? pick(open, random) : GUNNERS.easy(view, random);
};

/** A stand-in for a person who looks for where ships have room, two times in three. */
const careful: Gunner = (view, random) => (random.below(3) ? density : GUNNERS.medium)(view, random);

export const PLAYERS = { ...GUNNERS, density, newcomer, careful };
export type Player = keyof typeof PLAYERS;
