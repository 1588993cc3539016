/**
 * Plain craps, a series of games. On a game's first roll 7 or 11 wins and 2, 3 or 12 loses. Any other sum is the
 * point, and the player rolls until the point (a win) or a 7 (a loss). More wins than losses takes the match.
 */
import type { Chance } from "../../fair/chance.ts";
import type { Outcome, Played, Seat } from "../game.ts";
import type { CrapsEvent, CrapsOptions, CrapsView, Dice } from "./schemas.ts";

export type CrapsState = Pick<CrapsView, "games" | "point" | "tally" | "rolls">;

export function start({ games }: CrapsOptions): CrapsState {
  return { games, point: null, tally: [], rolls: [] };
}

export function decide(point: number | null, sum: number): "win" | "loss" | null {
  if (point !== null) return sum === point ? "win" : sum === 7 ? "loss" : null;
  if (sum === 7 || sum === 11) return "win";
  return sum === 2 || sum === 3 || sum === 12 ? "loss" : null;
}

export function roll(state: CrapsState, seat: Seat, chance: Chance): Played<CrapsState, "roll", CrapsEvent> {
  const dice: Dice = [chance.die(), chance.die()];
  const sum = dice[0] + dice[1];
  const comeOut = state.point === null;
  const rolls = comeOut ? [dice] : [...state.rolls, dice];
  const events: CrapsEvent[] = [{ type: "rolled", seat, dice, game: state.tally.length + 1, comeOut }];
  const decision = decide(state.point, sum);
  if (decision === null) {
    if (comeOut) events.push({ type: "point", seat, point: sum });
    return { state: { ...state, point: state.point ?? sum, rolls }, events };
  }
  events.push({ type: decision === "win" ? "won" : "lost", seat, comeOut });
  return { state: { ...state, point: null, tally: [...state.tally, decision], rolls }, events };
}

export function view({ games, point, tally, rolls }: CrapsState): CrapsView {
  const wins = tally.filter((decision) => decision === "win").length;
  return { game: Math.min(tally.length + 1, games), point, wins, losses: tally.length - wins, games, tally, rolls };
}

export function outcome(state: CrapsState): Outcome | null {
  if (state.tally.length < state.games) return null;
  const { wins, losses } = view(state);
  if (wins === losses) return { winner: null, reason: "draw" };
  return wins > losses ? { winner: 0, reason: "more_wins" } : { winner: null, reason: "more_losses" };
}
