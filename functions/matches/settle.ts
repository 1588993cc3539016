/**
 * The one way to settle a match, whatever ended it: the rules, a resignation, a clock or a player's deletion. All that
 * follows from the end is worked out here, and is stored in the same atomic batch as the end itself.
 */
import { SEATS } from "../../core/games/game.ts";
import { verdictFor } from "../../core/match/ending.ts";
import type { MatchRow } from "../../db/match-reads.ts";
import type { MatchWrite } from "../../db/match-writes.ts";

/** Empty unless the match ends between `before` and `after`. A new match has no `before`. */
export function settle(before: MatchRow | null, after: MatchRow): Pick<MatchWrite, "results" | "boardResult"> {
  const { game, opposition, winner, reason, plies, belongsTo } = after;
  if (reason === null || before?.status === "finished") return { results: [], boardResult: null };
  const results = SEATS.flatMap((seat) => {
    const playerId = after[`player${seat}`];
    if (playerId === null) return [];
    const verdict = verdictFor(seat, { winner, reason });
    const count = (kind: typeof verdict): number => Number(verdict === kind);
    return [{ playerId, game, opposition, wins: count("won"), losses: count("lost"), draws: count("drawn") }];
  });
  return { results, boardResult: belongsTo && [winner, reason, plies] };
}
