/** Ways to hide a fleet. */
import type { Random } from "../../../core/fair/random.ts";
import { type FleetRules, fleetFault, shipCells } from "../../../core/games/battleship/fleet.ts";
import { cellIndex, cellNamed } from "../../../core/games/battleship/grid.ts";
import { randomFleet } from "../../../core/games/battleship/placement/random.ts";
import type { BattleshipOptions, Placement } from "../../../core/games/battleship/schemas.ts";
import { type Gunner, sink } from "./range.ts";

export type Hider = (rules: FleetRules, random: Random) => Placement[];

/** Every ship lies along an edge. */
export const alongEdges: Hider = (rules, random) => {
  for (;;) {
    const fleet = rules.ships.map((length): Placement => {
      const far = random.below(2);
      return random.below(2)
        ? { row: far * (rules.rows - 1), column: random.below(rules.columns - length + 1), direction: "across" }
        : { row: random.below(rules.rows - length + 1), column: far * (rules.columns - 1), direction: "down" };
    });
    if (!fleetFault(rules, fleet)) return fleet;
  }
};

/** The whole fleet lies within one 5 by 5 square. */
export const clustered: Hider = (rules, random) => {
  const [top, left] = [random.below(rules.rows - 4), random.below(rules.columns - 4)];
  const fleet = randomFleet({ ...rules, rows: 5, columns: 5 }, random);
  return fleet.map(({ row, column, direction }) => ({ row: row + top, column: column + left, direction }));
};

export const spreadOut: Hider = (rules, random) => randomFleet({ ...rules, touching: false }, random);

/** Watches `games` games, then keeps to the one fleet, out of as many, on the cells that were fired at least. */
export function learnedAgainst(gunner: Gunner, options: BattleshipOptions, games: number, random: Random): Hider {
  const fired = new Array<number>(options.rows * options.columns).fill(0);
  for (let game = 0; game < games; game++) {
    const { shots } = sink(options, randomFleet(options, random), gunner, random);
    for (const { cell, outcome } of shots[0]) if (outcome === "miss") fired[cellIndex(cellNamed(cell), options)]++;
  }
  const exposure = (fleet: Placement[]): number =>
    fleet
      .flatMap((ship, at) => shipCells(ship, options.ships[at]))
      .reduce((sum, cell) => sum + fired[cellIndex(cell, options)], 0);
  const fleets = Array.from({ length: games }, () => randomFleet(options, random));
  const safest = fleets.reduce((a, b) => (exposure(b) < exposure(a) ? b : a));
  return () => safest;
}
