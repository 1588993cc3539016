/**
 * How the expert hides. A random fleet is thickest in mid-ocean, where most berths cross, and every good gunner looks
 * there first. The expert thins that out until no cell is much likelier than another, which leaves nothing to learn.
 */
import type { Random } from "../../../fair/random.ts";
import { type Berth, berthAt, bottomOf, leftOf, lengthOf, rightOf, topOf } from "../berth.ts";
import type { FleetRules } from "../fleet.ts";
import type { Grid } from "../grid.ts";
import { randomFleet } from "../placement/random.ts";
import type { Placement } from "../schemas.ts";

/** With more, the edges would become a habit that could be learned. */
const SHYNESS = 2;

/** How many berths along one line of the grid cross its cell `at`. */
function crossing(at: number, side: number, length: number): number {
  return Math.max(0, Math.min(at + 1, side - at, length, side - length + 1));
}

/** How many berths of its length cross each of its cells, added up. */
function traffic(berth: Berth, { rows, columns }: Grid): number {
  const length = lengthOf(berth);
  let total = 0;
  for (let row = topOf(berth); row <= bottomOf(berth); row++) {
    for (let column = leftOf(berth); column <= rightOf(berth); column++) {
      total += crossing(row, rows, length) + crossing(column, columns, length);
    }
  }
  return total;
}

/** 1 for a berth in a corner, and less the more others cross it. */
export function seclusion(berth: Berth, grid: Grid): number {
  const corner = berthAt(0, 0, lengthOf(berth), bottomOf(berth) > topOf(berth));
  return (traffic(corner, grid) / traffic(berth, grid)) ** SHYNESS;
}

export function hiddenFleet(rules: FleetRules, random: Random): Placement[] {
  return randomFleet(rules, random, (berth) => random.fraction() < seclusion(berth, rules));
}
