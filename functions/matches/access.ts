import type { Seat } from "../../core/games/game.ts";
import { gameOf } from "../../core/games/list.ts";
import type { MatchRow, StoredMatch } from "../../db/match-reads.ts";

/** A match, and who is asking for it. */
export interface MatchAccess {
  match: StoredMatch;
  callerId: string | null;
  seat: Seat | null;
}

export function seatOf(match: MatchRow, playerId: string | null): Seat | null {
  if (playerId === null) return null;
  return match.player0 === playerId ? 0 : match.player1 === playerId ? 1 : null;
}

/** Of a match that waits. */
export function openSeat(match: MatchRow): Seat {
  return match.player0 === null ? 0 : 1;
}

export function isToMove(match: MatchRow, seat: Seat | null): boolean {
  return seat !== null && match.status === "playing" && gameOf(match).toMove(match.state).includes(seat);
}
