/**
 * Battleship against a fleet that never fires back. The first shot's luck hides the fleet, whatever cell that shot is at,
 * so it follows from both seeds as a die does. A record does not hold it: `randomFleet` is part of the stored format.
 */
import type { Chance } from "../../fair/chance.ts";
import { isRefusal, type Refusal, refuse } from "../../refusal.ts";
import { randomFleet } from "../battleship/placement/random.ts";
import { type BattleshipMove, type BattleshipState, play as playBattle } from "../battleship/rules.ts";
import type { Placement } from "../battleship/schemas.ts";
import { view as viewBattle } from "../battleship/view.ts";
import type { Played, Seat } from "../game.ts";
import type { SoloEvent, SoloOptions, SoloView } from "./schemas.ts";

export interface SoloState {
  options: SoloOptions;
  /** Null until the first shot. */
  fleet: Placement[] | null;
  /** The cells fired at, in order, numbered from 0 in reading order. */
  shots: number[];
  sunk: boolean;
}

export function start(options: SoloOptions): SoloState {
  return { options, fleet: null, shots: [], sunk: false };
}

/** A battle in which it is always seat 0's turn. */
export function asBattle({ options, fleet, shots, sunk }: SoloState): BattleshipState {
  const rules = { ...options, extraShot: false };
  return { options: rules, fleets: [[], fleet ?? []], shots: [shots, []], turn: 0, winner: sunk ? 0 : null };
}

export function play(
  state: SoloState,
  seat: Seat,
  move: BattleshipMove,
  chance: Chance,
): Played<SoloState, BattleshipMove, SoloEvent> | Refusal {
  if (move.type === "place") return refuse('You have no fleet to place. Fire at a cell, as in "fire A1".');
  const { options } = state;
  const fleet = state.fleet ?? randomFleet(options, chance.random());
  const played = playBattle(asBattle({ ...state, fleet }), seat, move, chance);
  if (isRefusal(played)) return played;
  const { shots, winner } = played.state;
  return { state: { options, fleet, shots: shots[0], sunk: winner !== null }, events: played.events as SoloEvent[] };
}

export function view(state: SoloState, seat: Seat | null, over: boolean): SoloView {
  const { phase, target, ships, shots, sunk } = viewBattle(asBattle(state), 0, over);
  const fleet = phase === "over" ? state.fleet : null;
  return { phase, target, seat, rules: state.options, ships, shots, sunk, fleets: [null, fleet] };
}
