/** Counts every fleet that fits the shots, where there are few enough. */
import { addOver, type Berth, meets, reachOf } from "../berth.ts";
import type { Hypothesis } from "./beam-search.ts";
import type { Estimate } from "./estimate.ts";
import { CLOSED, type Evidence } from "./evidence.ts";
import type { OpenWater } from "./open-water.ts";

export interface ExactCount extends Pick<Estimate, "wounded" | "unhit"> {
  /** By cell: the share of fleets with a ship afloat there. */
  chances: Float64Array;
  /** The ships afloat in each fleet, or null if there are more than `MOST_LISTED` fleets. */
  fleets: Berth[][] | null;
}

/** A set of them must fit in a small integer.  */
const MOST_LISTED = 30;

/** The fleets that there would be if unhit ships could overlap. */
function upperBound(hypotheses: readonly Hypothesis[], room: readonly number[]): number {
  let total = 0;
  for (const { unhit } of hypotheses) {
    let fleets = 1;
    unhit.forEach((count, kind) => {
      for (let ship = 0; ship < count; ship++) fleets *= ((room[kind] as number) - ship) / (ship + 1);
    });
    total += fleets;
  }
  return total;
}

/** Where ships would fill half the open water, most of the upper bound clashes, and a count is worth a try anyway. */
function isCrowded({ afloat, marks, gap }: Evidence): boolean {
  const needed = afloat.reduce((sum, { length, count }) => sum + count * (length + gap) * (1 + gap), 0);
  let open = 0;
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] !== CLOSED) open++;
  return 2 * needed >= open;
}

/** Null if it would take more than `steps`. The hypotheses must be complete. */
export function countFleets(
  evidence: Evidence,
  water: OpenWater,
  hypotheses: readonly Hypothesis[],
  steps: number,
): ExactCount | null {
  if (upperBound(hypotheses, water.room) > steps * (isCrowded(evidence) ? 100 : 1)) return null;
  const { gap, columns } = evidence;
  const berths = water.berths();
  const tallies = berths.map(({ length }) => new Float64Array(length));
  const wounded = new Float64Array(evidence.marks.length);
  const listed: Berth[][] = [];
  let fleet: Berth[] = [];
  let waiting: number[] = [];
  let stepsLeft = steps;

  /** Ships of one kind take their berths in order, so that no fleet is counted twice. */
  function count(ship: number, from: number): number {
    if (ship === waiting.length) {
      if (listed.length <= MOST_LISTED) listed.push(fleet.slice());
      return 1;
    }
    const kind = waiting[ship] as number;
    const choices = berths[kind] as Berth[];
    const tally = tallies[kind] as Float64Array;
    const twinNext = ship + 1 < waiting.length && waiting[ship + 1] === kind;
    let total = 0;
    stepsLeft -= choices.length - from;
    for (let at = from; at < choices.length && stepsLeft >= 0; at++) {
      const reach = reachOf(choices[at] as Berth, gap);
      let clear = 0;
      while (clear < fleet.length && !meets(reach, fleet[clear] as Berth)) clear++;
      if (clear < fleet.length) continue;
      fleet.push(choices[at] as Berth);
      const fleets = count(ship + 1, twinNext ? at + 1 : 0);
      fleet.pop();
      (tally[at] as number) += fleets;
      total += fleets;
    }
    return total;
  }

  let total = 0;
  for (const { ships, unhit } of hypotheses) {
    fleet = ships.map(({ berth }) => berth);
    waiting = [];
    unhit.forEach((ships, kind) => {
      for (let ship = 0; ship < ships; ship++) waiting.push(kind);
    });
    const fleets = count(0, 0);
    if (stepsLeft < 0) return null;
    for (const berth of fleet) addOver(wounded, berth, columns, fleets);
    total += fleets;
  }
  const chances = wounded.slice();
  const unhit = tallies.map((tally, kind) => {
    let ships = 0;
    for (let at = 0; at < tally.length; at++) {
      addOver(chances, berths[kind]?.[at] as Berth, columns, tally[at] as number);
      ships += tally[at] as number;
    }
    return ships / total;
  });
  for (let cell = 0; cell < chances.length; cell++) {
    (chances[cell] as number) /= total;
    (wounded[cell] as number) /= total;
  }
  return { chances, wounded, unhit, fleets: total <= MOST_LISTED ? listed : null };
}
