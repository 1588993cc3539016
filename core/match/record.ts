import type { Result } from "../contract/match.ts";
import { type MatchRecord, RECORD_FORMAT } from "../contract/record.ts";
import { gameOf } from "../games/list.ts";
import { voiceFor } from "../games/voice.ts";
import { resultOfMatch } from "./narration.ts";
import type { MatchState } from "./state.ts";

/** All of a finished match's record but its moves. It names nobody: its result speaks of "Player 1" and "Player 2". */
export function recordHead(match: MatchState, commitment: string): Omit<MatchRecord, "moves"> {
  const { game, seed, ending } = match;
  const options = match.options as MatchRecord["options"];
  const result = resultOfMatch(gameOf(match), match, voiceFor(null, match.computerSeat)) as Result;
  return { format: RECORD_FORMAT, game, options, commitment, seed, ...(ending && { ending }), result };
}
