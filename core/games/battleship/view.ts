import { otherSeat, type Seat } from "../game.ts";
import { shipNames } from "./fleet.ts";
import { cellName, type Grid, MAX_SIDE, nameAt } from "./grid.ts";
import { type BattleshipState, isPlacing, shipsByCell } from "./rules.ts";
import type { BattleshipView, Placement, Shot, TargetView } from "./schemas.ts";

const WATER = ".".charCodeAt(0);
const SHIP = "*".charCodeAt(0);
const MISS = "%".charCodeAt(0);
const HIT = "X".charCodeAt(0);

/** One seat's grid, and what has been fired at it. */
interface Waters {
  grid: string[];
  shots: Shot[];
  sunk: string[];
  fleet: Placement[] | null;
}

const knownShots: Record<"miss" | "hit", Shot[]> = { miss: [], hit: [] };

/** Every view lists every shot, so each is made only once. */
function plainShot(index: number, grid: Grid, outcome: "miss" | "hit"): Shot {
  const key = Math.floor(index / grid.columns) * MAX_SIDE + (index % grid.columns);
  knownShots[outcome][key] ??= Object.freeze({ cell: nameAt(index, grid), outcome });
  return knownShots[outcome][key];
}

function waters(state: BattleshipState, owner: Seat, names: readonly string[], shown: boolean): Waters {
  const { options } = state;
  const ships = shipsByCell(options, state.fleets[owner] ?? []);
  const marks = new Array<number>(ships.length).fill(WATER);
  if (shown) for (let cell = 0; cell < ships.length; cell++) if (ships[cell] !== -1) marks[cell] = SHIP;
  const unhit = [...options.ships];
  const sunk: string[] = [];
  const shots = state.shots[otherSeat(owner)].map((index): Shot => {
    const ship = ships[index] as number;
    marks[index] = ship < 0 ? MISS : HIT;
    if (ship < 0) return plainShot(index, options, "miss");
    if (--(unhit[ship] as number) > 0) return plainShot(index, options, "hit");
    sunk.push(names[ship] as string);
    return { cell: nameAt(index, options), outcome: "sunk", ship: names[ship] as string };
  });
  const cells = String.fromCharCode(...marks);
  const grid: string[] = [];
  for (let first = 0; first < cells.length; first += options.columns) {
    grid.push(cells.slice(first, first + options.columns));
  }
  return { grid, shots, sunk, fleet: shown ? state.fleets[owner] : null };
}

export function view(state: BattleshipState, seat: Seat | null, stopped: boolean): BattleshipView {
  const over = stopped || state.winner !== null;
  const names = shipNames(state.options.ships);
  const first = waters(state, 0, names, over || seat === 0);
  const second = waters(state, 1, names, over || seat === 1);
  return {
    phase: over ? "over" : isPlacing(state) ? "placing" : "firing",
    own: (seat === 1 ? second : first).grid,
    target: (seat === 1 ? first : second).grid,
    seat,
    rules: state.options,
    ships: state.options.ships.map((length, ship) => ({ name: names[ship] as string, length })),
    placed: [state.fleets[0] !== null, state.fleets[1] !== null],
    shots: [second.shots, first.shots],
    sunk: [second.sunk, first.sunk],
    fleets: [first.fleet, second.fleet],
  };
}

/** The shots that made `target`. */
export function ownShots({ shots, seat }: TargetView): Shot[] {
  return shots[seat ?? 0];
}

const knownMoves: string[][] = [];

/** Every turn lists most of a row's moves again, so each is spelt only once. */
function movesIn(row: number): string[] {
  knownMoves[row] ??= Array.from({ length: MAX_SIDE }, (_, column) => `fire ${cellName({ row, column })}`);
  return knownMoves[row];
}

export function legal({ phase, target }: TargetView): string[] {
  if (phase === "placing") return ["place random"];
  const moves: string[] = [];
  target.forEach((marks, row) => {
    const all = movesIn(row);
    for (let column = 0; column < marks.length; column++) if (marks[column] === ".") moves.push(all[column] as string);
  });
  return moves;
}
