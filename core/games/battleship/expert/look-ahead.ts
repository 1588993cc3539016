/**
 * When few fleets are left, the likeliest cell is not always the best one. This searches whole plans of fire for the
 * fewest misses, summed over the fleets. Sets of fleets and of cells are bit masks.
 */
import type { Random } from "../../../fair/random.ts";
import { type Berth, cellsOf } from "../berth.ts";
import { type Evidence, WOUND } from "./evidence.ts";

const MOST_CELLS = 30;

function size(set: number): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A ship as some fleets have it. */
interface Hull {
  length: number;
  cells: number;
  fleets: number;
}

class Search {
  /** The best first shot of the last position that was solved. */
  shot = -1;
  /** By set of fleets: the fewest misses if solved, or else minus the most that is known to be too few. */
  private readonly known = new Map<number, number>();

  constructor(
    /** By cell: the fleets with a ship there, and those ships. */
    private readonly covering: readonly number[],
    private readonly hulls: readonly Hull[][],
    private readonly oneShip: boolean,
    public steps: number,
  ) {}

  /** The fewest misses, or some number from `limit` up if that cannot be beaten. */
  misses(fleets: number, fired: number, limit: number): number {
    if ((fleets & (fleets - 1)) === 0) return 0;
    const known = this.known.get(fleets) ?? 0;
    if (known > 0) return known;
    if (-known >= limit || --this.steps < 0) return Math.max(limit, -known);
    const { covering } = this;
    const shots: number[] = [];
    for (let cell = 0; cell < covering.length; cell++) {
      const hit = (covering[cell] as number) & fleets;
      if (hit === 0 || (fired >> cell) & 1) continue;
      // A sure hit has to be fired some time, and costs nothing now.
      if (hit === fleets) return this.afterHit(fleets, fired, cell, limit);
      const shot = size(hit) * 32 + cell;
      let at = shots.length;
      for (; at > 0 && (shots[at - 1] as number) < shot; at--) shots[at] = shots[at - 1] as number;
      shots[at] = shot;
    }
    return shots.length === 0 ? 0 : this.choose(fleets, fired, shots, limit);
  }

  /** Each of `shots` is its count of hits times 32, plus its cell. The most hits come first. */
  private choose(fleets: number, fired: number, shots: readonly number[], limit: number): number {
    const count = size(fleets);
    let best = limit;
    let bestCell = -1;
    for (let at = 0; at < shots.length; at++) {
      const cell = (shots[at] as number) & 31;
      const hits = (shots[at] as number) >> 5;
      const missed = count - hits;
      const leastIfMissed = this.least(missed, shots, at);
      if (missed + leastIfMissed + (this.oneShip ? hits - 1 : 0) >= best) continue;
      const hit = (this.covering[cell] as number) & fleets;
      let total = missed + this.afterHit(hit, fired, cell, best - missed - leastIfMissed);
      if (total + leastIfMissed >= best) continue;
      total += this.misses(fleets ^ hit, fired, best - total);
      if (total >= best) continue;
      best = total;
      bestCell = cell;
    }
    this.known.set(fleets, bestCell < 0 ? -limit : best);
    this.shot = bestCell;
    return best;
  }

  /** At best the likeliest cells share no fleet. With one ship, all but one fleet of those hit costs another miss. */
  private least(fleets: number, shots: readonly number[], used: number): number {
    let total = 0;
    for (let at = 0, left = fleets; left > 0 && at < shots.length; at++) {
      if (at === used) continue;
      const hits = Math.min(left, (shots[at] as number) >> 5);
      left -= hits;
      total += left + (this.oneShip ? hits - 1 : 0);
    }
    return total;
  }

  /** A sinking names its ship, so the fleets part by the length that sank. */
  private afterHit(fleets: number, before: number, cell: number, limit: number): number {
    const fired = before | (1 << cell);
    const hulls = this.hulls[cell] as Hull[];
    let afloat = fleets;
    let total = 0;
    for (let at = 0, sunk = 0; at < hulls.length && !this.oneShip; at++) {
      const hull = hulls[at] as Hull;
      if ((hull.cells & ~fired) === 0) sunk |= hull.fleets & fleets;
      if (hulls[at + 1]?.length === hull.length) continue;
      total += this.misses(sunk, fired, limit - total);
      afloat ^= sunk;
      sunk = 0;
    }
    return total + this.misses(afloat, fired, limit - total);
  }
}

/** The best cell, or null if finding it would take more than `steps`. No cell may be a sure hit. */
export function lookAhead(
  evidence: Evidence,
  fleets: readonly Berth[][],
  random: Random,
  steps: number,
): number | null {
  const owners = new Map<Berth, number>();
  fleets.forEach((fleet, index) => {
    for (const berth of fleet) owners.set(berth, (owners.get(berth) ?? 0) | (1 << index));
  });
  const ships = [...owners].map(([berth, fleets]) => {
    const all = cellsOf(berth, evidence.columns);
    return { length: all.length, fleets, unfired: all.filter((cell) => (evidence.marks[cell] as number) < WOUND) };
  });
  const cells: number[] = [];
  // In random order, so that equally good shots take turns.
  for (const cell of new Set(ships.flatMap(({ unfired }) => unfired)))
    cells.splice(random.below(cells.length + 1), 0, cell);
  if (cells.length > MOST_CELLS) return null;

  const hulls = ships
    .map(({ length, fleets, unfired }) => ({
      length,
      fleets,
      cells: unfired.reduce((set, cell) => set | (1 << cells.indexOf(cell)), 0),
    }))
    .sort((a, b) => a.length - b.length);
  const hullsOn = cells.map((_, cell) => hulls.filter((hull) => (hull.cells >> cell) & 1));
  const covering = hullsOn.map((some) => some.reduce((set, hull) => set | hull.fleets, 0));
  const search = new Search(covering, hullsOn, fleets[0]?.length === 1, steps);
  search.misses(2 ** fleets.length - 1, 0, MOST_CELLS * fleets.length);
  return search.steps < 0 ? null : (cells[search.shot] ?? null);
}
