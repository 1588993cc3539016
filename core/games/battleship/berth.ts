/** Where a ship lies, as one small integer, so that a search can test two ships for a clash in a few operations. */
import type { FleetRules } from "./fleet.ts";
import type { Placement } from "./schemas.ts";

/** A rectangle of cells. Its four 7-bit fields are top, left, 31 − bottom and 31 − right. */
export type Berth = number;

const EACH_FIELD = 1 | (1 << 7) | (1 << 14) | (1 << 21);
const GUARDS = 64 * EACH_FIELD;

export function box(top: number, left: number, bottom: number, right: number): Berth {
  return top | (left << 7) | ((31 - bottom) << 14) | ((31 - right) << 21);
}

export function berthAt(row: number, column: number, length: number, down: boolean): Berth {
  return down ? box(row, column, row + length - 1, column) : box(row, column, row, column + length - 1);
}

export function topOf(berth: Berth): number {
  return berth & 31;
}

export function leftOf(berth: Berth): number {
  return (berth >> 7) & 31;
}

export function bottomOf(berth: Berth): number {
  return 31 - ((berth >> 14) & 31);
}

export function rightOf(berth: Berth): number {
  return 31 - (berth >> 21);
}

export function lengthOf(berth: Berth): number {
  return bottomOf(berth) - topOf(berth) + rightOf(berth) - leftOf(berth) + 1;
}

/** The cells of water that must lie between two ships. */
export function gapOf({ touching }: FleetRules): number {
  return touching ? 0 : 1;
}

/** The berth and `gap` cells all round it, in the form that `meets` takes. */
export function reachOf(berth: Berth, gap: number): number {
  return GUARDS + (31 + gap) * EACH_FIELD - ((berth >> 14) | ((berth & 0x3fff) << 14));
}

/** Compares all four edges in one subtraction: a field borrows its guard bit if the two are clear on that side. */
export function meets(reach: number, berth: Berth): boolean {
  return ((reach - berth) & GUARDS) === GUARDS;
}

/** Mirrored in the diagonal, so that rows become columns. */
export function transposed(berth: Berth): Berth {
  return box(leftOf(berth), topOf(berth), rightOf(berth), bottomOf(berth));
}

export function placementOf(berth: Berth): Placement {
  return { row: topOf(berth), column: leftOf(berth), direction: bottomOf(berth) > topOf(berth) ? "down" : "across" };
}

/** The numbers of its cells, in reading order. */
export function cellsOf(berth: Berth, columns: number): number[] {
  const stride = bottomOf(berth) > topOf(berth) ? columns : 1;
  const last = bottomOf(berth) * columns + rightOf(berth);
  const cells: number[] = [];
  for (let cell = topOf(berth) * columns + leftOf(berth); cell <= last; cell += stride) cells.push(cell);
  return cells;
}

/** Adds `amount` to each of its cells. */
export function addOver(totals: Float64Array, berth: Berth, columns: number, amount: number): void {
  const stride = bottomOf(berth) > topOf(berth) ? columns : 1;
  const last = bottomOf(berth) * columns + rightOf(berth);
  for (let cell = topOf(berth) * columns + leftOf(berth); cell <= last; cell += stride)
    (totals[cell] as number) += amount;
}
