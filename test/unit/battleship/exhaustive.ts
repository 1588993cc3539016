/** Slow and plain answers to check the engine against. Nothing here shares code with it. */

export interface Rules {
  rows: number;
  columns: number;
  ships: readonly number[];
  touching: boolean;
}

interface Spot {
  cells: number[];
  on: bigint;
  /** The cells that it denies to other ships. */
  denied: bigint;
}

function spotsFor({ rows, columns, touching }: Rules, length: number) {
  const all = Array.from({ length: rows * columns }, (_, cell) => cell);
  const mask = (cells: number[]) => cells.reduce((bits, cell) => bits | (1n << BigInt(cell)), 0n);
  const near = (a: number, b: number) =>
    Math.abs((a % columns) - (b % columns)) <= 1 && Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) <= 1;
  const spots: Spot[] = [];
  const add = (first: number, stride: number) => {
    const cells = Array.from({ length }, (_, at) => first + at * stride);
    const denied = touching ? cells : all.filter((cell) => cells.some((own) => near(own, cell)));
    spots.push({ cells, on: mask(cells), denied: mask(denied) });
  };
  for (const cell of all) {
    if ((cell % columns) + length <= columns) add(cell, 1);
    if (length > 1 && Math.floor(cell / columns) + length <= rows) add(cell, columns);
  }
  return spots;
}

/** Every legal fleet, as each ship's cells. */
export function allFleets(rules: Rules) {
  const spots = rules.ships.map((length) => spotsFor(rules, length));
  const extend = (fleet: number[][], denied: bigint): number[][][] =>
    spots[fleet.length]?.flatMap((spot) =>
      spot.on & denied ? [] : extend([...fleet, spot.cells], denied | spot.denied),
    ) ?? [fleet];
  return extend([], 0n);
}

export function fits(rules: Rules) {
  const spots = rules.ships.map((length) => spotsFor(rules, length));
  const failed = new Set<string>();
  function extend(ship: number, denied: bigint): boolean {
    if (ship === spots.length) return true;
    const key = `${ship} ${denied}`;
    if (failed.has(key)) return false;
    failed.add(key);
    return spots[ship].some((spot) => !(spot.on & denied) && extend(ship + 1, denied | spot.denied));
  }
  return extend(0, 0n);
}

/** What a fleet says to the last of these shots: "miss", "hit", or the number of the ship that sinks. */
export function answer(fleet: number[][], shots: readonly number[]) {
  const ship = fleet.findIndex((cells) => cells.includes(shots[shots.length - 1]));
  if (ship < 0) return "miss";
  return fleet[ship].every((cell) => shots.includes(cell)) ? ship : "hit";
}

export function shareOn(fleets: number[][][], cell: number) {
  return fleets.filter((fleet) => fleet.some((cells) => cells.includes(cell))).length / fleets.length;
}

/** The fewest misses that any way of playing can make, summed over the fleets. */
export function fewestMisses(fleets: number[][][], shots: number[] = [], known = new Map<string, number>()): number {
  if (fleets.length === 1) return 0;
  const cells = [...new Set(fleets.flat(2))].sort();
  const key = JSON.stringify([fleets, cells.filter((cell) => shots.includes(cell))]);
  const costs = (cell: number) => {
    const next = [...shots, cell];
    const said = fleets.map((fleet) => answer(fleet, next));
    const parts = [...new Set(said)].map((word) => fleets.filter((_, at) => said[at] === word));
    const misses = said.filter((word) => word === "miss").length;
    return parts.reduce((sum, part) => sum + fewestMisses(part, next, known), misses);
  };
  const open = cells.filter((cell) => !shots.includes(cell));
  if (!known.has(key)) known.set(key, open.length === 0 ? 0 : Math.min(...open.map(costs)));
  return known.get(key) as number;
}
