import type { Result } from "../contract/match.ts";
import type { Game, GameEvent, Outcome, Voice } from "../games/game.ts";
import { type Ending, isEnding, narrateEnding } from "./ending.ts";
import type { MatchState } from "./state.ts";

/** Words an event of the match service's own, or else leaves it to the game. */
export function narrate(game: Game, event: GameEvent, voice: Voice): string {
  if (isEnding(event)) return narrateEnding(event, voice);
  if (event.type === "joined") return `${voice.subject(event.seat)} joined.`;
  if (event.type === "rematch") return `${voice.subject(event.seat)} offered a rematch.`;
  return game.narrate(event, voice);
}

export function resultOf(game: Game, outcome: Outcome, ending: Ending | null, view: unknown, voice: Voice): Result {
  const { winner, reason } = outcome;
  if (!ending) return { winner, reason, text: game.conclude(outcome, view, voice) };
  const cause = narrateEnding(ending, voice);
  if (winner === null) return { winner, reason, text: cause };
  const verdict =
    voice.reader === null
      ? `${voice.subject(winner)} has won.`
      : `You have ${winner === voice.reader ? "won" : "lost"}!`;
  return { winner, reason, text: `${cause} ${verdict}` };
}

export function resultOfMatch(game: Game, { winner, reason, ending, state }: MatchState, voice: Voice): Result | null {
  return reason === null
    ? null
    : resultOf(game, { winner, reason }, ending, game.view(state, voice.reader, true), voice);
}

/** The lines that tell a change. An ending is left out, as the result tells it. */
export function newsOf(events: readonly (GameEvent & { text: string })[]): string[] {
  return events.filter((event) => !isEnding(event) && event.text !== "").map((event) => event.text);
}

/** False for the match service's own events, which belong to no move. */
export function isOfMove(event: GameEvent): boolean {
  return !isEnding(event) && event.type !== "joined" && event.type !== "rematch";
}
