/** Ways to hide a classic fleet. They share no code with the styles that the expert knows. */
import { type Random, randomFromNumber } from "../../../core/fair/random.ts";
import { cellsOf } from "../../../core/games/battleship/berth.ts";
import { type FleetRules, shipCells } from "../../../core/games/battleship/fleet.ts";
import { cellIndex, cellNamed } from "../../../core/games/battleship/grid.ts";
import { randomFleet } from "../../../core/games/battleship/placement/random.ts";
import type { BattleshipOptions, Placement } from "../../../core/games/battleship/schemas.ts";
import { type Gunner, sink } from "./range.ts";

export type Hider = (rules: FleetRules, random: Random) => Placement[];

const range = (length: number): number[] => Array.from({ length }, (_, at) => at);
const inland = (line: number): number => Math.min(line, 9 - line);
/** 0 on the rim, 4 in the middle. */
const ring = (cell: number): number => Math.min(inland(Math.floor(cell / 10)), inland(cell % 10));
/** 0 in a corner. */
const cornerRing = (cell: number): number => Math.max(inland(Math.floor(cell / 10)), inland(cell % 10));
const onRim = (cell: number): boolean => ring(cell) === 0;

/** `keeps` gives the chance that a ship stays on these cells. */
function where(keeps: (cells: number[]) => boolean | number): Hider {
  return (rules, random) => randomFleet(rules, random, (berth) => random.fraction() < +keeps(cellsOf(berth, 10)));
}

export const alongEdges = where((cells) => cells.every(onRim));

/** Each cell's share of games with a ship on it. */
export function frequencies(hide: Hider, rules: FleetRules, games: number, random: Random): number[] {
  const shares = new Array<number>(100).fill(0);
  for (let game = 0; game < games; game++) {
    const cells = hide(rules, random).flatMap((ship, at) => shipCells(ship, rules.ships[at]));
    for (const cell of cells) shares[cellIndex(cell, rules)] += 1 / games;
  }
  return shares;
}

/** Gives each cell a weight, and adjusts those until it holds a ship as often as is `wanted`. */
function fittedTo(wanted: (cell: number) => number, rules: FleetRules): Hider {
  const weights = range(100).map(() => 1);
  const product = (some: number[]): number => some.reduce((a, b) => a * b);
  let most: number[] = [];
  const hide = where((cells) => product(cells.map((cell) => weights[cell])) / most[cells.length]);
  for (let round = 0; round <= 12; round++) {
    const got = round === 0 ? range(100).map(wanted) : frequencies(hide, rules, 4000, randomFromNumber(round));
    for (const cell of range(100)) weights[cell] *= (wanted(cell) / got[cell]) ** 0.3;
    most = range(6).map((length) => product([1, ...weights.toSorted((a, b) => b - a).slice(0, length)]));
  }
  return hide;
}

/** How often people's ships lay in a corner, on the rim, next to it and further in: github.com/cliambrown/battleship-data. */
const people = (cell: number): number => (cornerRing(cell) === 0 ? 0.18 : ([0.188, 0.168][ring(cell)] ?? 0.155));

/** The whole fleet lies within one 5 by 5 square. */
const clustered: Hider = (rules, random) => {
  const [top, left] = [random.below(rules.rows - 4), random.below(rules.columns - 4)];
  const fleet = randomFleet({ ...rules, rows: 5, columns: 5 }, random);
  return fleet.map(({ row, column, direction }) => ({ row: row + top, column: column + left, direction }));
};

export function styles(rules: FleetRules): Record<string, Hider> {
  const cornered = (cells: number[]): boolean => cells.some((cell) => cornerRing(cell) === 0);
  return {
    "at people's frequencies": fittedTo(people, rules),
    "by the corners": where((cells) => cells.some((cell) => cornerRing(cell) <= 1)),
    "four in the corners": where((cells) => cells.length === 5 || cornered(cells)),
    "touching the rim": where((cells) => cells.some(onRim)),
    "one cell in from the rim": where((cells) => cells.every((cell) => ring(cell) === 1)),
    "off the rim": where((cells) => !cells.some(onRim)),
    clustered,
    "in the left half": where((cells) => cells.every((cell) => cell % 10 < 5)),
    "all across": where(([first, second]) => second === first + 1),
    "none touching": (_, random) => randomFleet({ ...rules, touching: false }, random),
    "destroyer on the rim": where((cells) => cells.length > 2 || cells.every(onRim)),
    "destroyer in a corner": where((cells) => cells.length > 2 || cornered(cells)),
    "short ships on the rim": where((cells) => cells.length > 3 || cells.every(onRim)),
    "destroyer on the rim, the rest off it": where((cells) =>
      cells.length > 2 ? !cells.some(onRim) : cells.every(onRim),
    ),
    "destroyer off the rim, the rest on it": where((cells) =>
      cells.length > 2 ? cells.every(onRim) : !cells.some(onRim),
    ),
  };
}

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
