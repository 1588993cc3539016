/**
 * Battleship. Each seat hides the same fleet on its own grid, in either order. Then they fire in turn, seat 0 first.
 * A shot is a miss, a hit, or a sinking, which names the ship but not its cells. The first to sink every ship wins.
 */
import type { Chance } from "../../fair/chance.ts";
import { type Refusal, refuse } from "../../refusal.ts";
import { type Outcome, otherSeat, type Played, type Seat } from "../game.ts";
import { type FleetRules, fleetFault, formatFleet, shipNames } from "./fleet.ts";
import { type Cell, cellIndex, cellName } from "./grid.ts";
import { randomFleet } from "./placement/random.ts";
import type { BattleshipEvent, BattleshipOptions, Placement, Shot } from "./schemas.ts";

export interface BattleshipState {
  options: BattleshipOptions;
  /** By seat; null until placed. */
  fleets: [Placement[] | null, Placement[] | null];
  /** The cells that each seat has fired at, in order, numbered from 0 in reading order. */
  shots: [number[], number[]];
  /** Who fires next, or fired last once there is a winner. */
  turn: Seat;
  winner: Seat | null;
}

export type BattleshipMove = { type: "place"; fleet: Placement[] | "random" } | { type: "fire"; cell: Cell };

type Result = Played<BattleshipState, BattleshipMove, BattleshipEvent> | Refusal;

export const HOW_TO_PLACE =
  'Say "place random", or give each ship a cell and a direction, or its two ends, in fleet order: "place A1 across, C3 F3".';

export function start(options: BattleshipOptions): BattleshipState {
  return { options, fleets: [null, null], shots: [[], []], turn: 0, winner: null };
}

export function isPlacing({ fleets }: BattleshipState): boolean {
  return fleets.includes(null);
}

export function toMove(state: BattleshipState): Seat[] {
  if (isPlacing(state)) return ([0, 1] as const).filter((seat) => state.fleets[seat] === null);
  return state.winner === null ? [state.turn] : [];
}

export function outcome({ winner }: BattleshipState): Outcome | null {
  return winner === null ? null : { winner, reason: "fleet_sunk" };
}

/** For each cell, the ship that lies on it, or -1. */
export function shipsByCell(rules: FleetRules, fleet: readonly Placement[]): number[] {
  const ships = new Array<number>(rules.rows * rules.columns).fill(-1);
  fleet.forEach((placement, ship) => {
    const stride = placement.direction === "across" ? 1 : rules.columns;
    const first = cellIndex(placement, rules);
    for (let step = rules.ships[ship] as number; step-- > 0; ) ships[first + step * stride] = ship;
  });
  return ships;
}

function withSeat<Item>(pair: [Item, Item], seat: Seat, item: Item): [Item, Item] {
  return seat === 0 ? [item, pair[1]] : [pair[0], item];
}

function place(state: BattleshipState, seat: Seat, chosen: Placement[] | "random", chance: Chance): Result {
  if (state.fleets[seat] !== null) return refuse('Your fleet is already placed. Fire at a cell, as in "fire A1".');
  const fleet = chosen === "random" ? randomFleet(state.options, chance.random()) : chosen;
  const fault = fleetFault(state.options, fleet);
  if (fault) return refuse(fault.text);
  return {
    state: { ...state, fleets: withSeat(state.fleets, seat, fleet) },
    events: [{ type: "placed", seat, seal: chance.sealOnce(seat, formatFleet(fleet)) }],
    ...(chosen === "random" && { recorded: { type: "place", fleet } }),
  };
}

function fire(state: BattleshipState, seat: Seat, cell: Cell): Result {
  const { options } = state;
  const fleet = state.fleets[otherSeat(seat)];
  if (fleet === null || isPlacing(state)) return refuse(`Place your fleet before you fire. ${HOW_TO_PLACE}`);
  const index = cellIndex(cell, options);
  const name = cellName(cell);
  if (state.shots[seat].includes(index)) return refuse(`You have already fired at ${name}. Choose another cell.`);

  const fired = [...state.shots[seat], index];
  const ships = shipsByCell(options, fleet);
  const ship = ships[index] as number;
  const unhit = [...options.ships];
  for (const shot of fired) {
    const struck = ships[shot] as number;
    if (struck >= 0) (unhit[struck] as number)--;
  }
  const shot: Shot =
    unhit[ship] === 0
      ? { cell: name, outcome: "sunk", ship: shipNames(options.ships)[ship] as string }
      : { cell: name, outcome: ship < 0 ? "miss" : "hit" };
  const winner = unhit.every((cells) => cells === 0) ? seat : null;
  const turn = winner !== null || (options.extraShot && ship >= 0) ? seat : otherSeat(seat);
  return {
    state: { ...state, shots: withSeat(state.shots, seat, fired), turn, winner },
    events: [{ type: "fired", seat, ...shot }],
  };
}

export function play(state: BattleshipState, seat: Seat, move: BattleshipMove, chance: Chance): Result {
  return move.type === "place" ? place(state, seat, move.fleet, chance) : fire(state, seat, move.cell);
}
