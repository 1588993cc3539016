import type { Result } from "../contract/match.ts";
import { privateRandom } from "../fair/chance.ts";
import type { Review, Seat, Voice } from "../games/game.ts";
import { resultOf } from "./narration.ts";
import { type Replay, stateAfter } from "./replay.ts";

/** A replay's last view, its result and all that happened, as `voice` would tell it. */
export function transcribe(replay: Replay, voice: Voice): { view: unknown; result: Result | null; transcript: string } {
  const { game, steps, outcome, ending } = replay;
  const view = game.view(stateAfter(replay, steps.length), voice.reader, outcome !== null);
  const result = outcome && resultOf(game, outcome, ending, view, voice);
  const told = steps.flatMap(({ events }) => events.map((event) => game.narrate(event, voice)));
  return { view, result, transcript: [...told, game.render(view, voice), result?.text].filter(Boolean).join("\n") };
}

/** The coach's review of one seat's moves, where the game has one. */
export function reviewOf(replay: Replay, seat: Seat): Review | null {
  const { game, steps, record } = replay;
  if (!game.coach?.review) return null;
  const turns = steps.flatMap(({ seat: mover, move }, ply) =>
    mover === seat ? [{ ply, move, view: game.view(stateAfter(replay, ply), seat, false) }] : [],
  );
  return game.coach.review(turns, privateRandom(record.seed, "review", 0));
}
