import { chanceAt } from "../../../core/fair/chance.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import type { BattleshipState } from "../../../core/games/battleship/rules.ts";
import type { Seat } from "../../../core/games/game.ts";
import { isRefusal } from "../../../core/refusal.ts";

export const SEED = "5a".repeat(32);

export function begin(options: object = {}) {
  return battleship.start(battleship.options.parse(options));
}

export function attempt(state: BattleshipState, seat: Seat, text: string) {
  const move = battleship.parseMove(text, state);
  return isRefusal(move) ? move : battleship.play(state, seat, move, chanceAt(SEED, "", seat));
}

export function played(state: BattleshipState, seat: Seat, text: string) {
  const result = attempt(state, seat, text);
  if (isRefusal(result)) throw new Error(result.refused);
  return result;
}

/** Both seats have placed `fleet`, and seat 0 alone has fired `shots`. */
export function position(options: object, fleet: string, shots = "") {
  let state = begin(options);
  for (const seat of [0, 1] as const) state = played(state, seat, `place ${fleet}`).state;
  for (const shot of shots.split(" ").filter(Boolean)) state = { ...played(state, 0, shot).state, turn: 0 };
  return state;
}
