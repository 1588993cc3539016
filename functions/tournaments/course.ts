/** A stored tournament, as the rules of competition see it. */
import type { Course } from "../../core/competition/course.ts";
import { shapeFor } from "../../core/competition/size.ts";
import type { StoredEntrant, StoredStage, StoredTournament } from "../../db/tournament-reads.ts";

export function courseOf(tournament: StoredTournament): Course {
  const { entrants, stages } = tournament;
  return { ...shapeFor(tournament, entrants.length), statuses: entrants.map(({ status }) => status), stages };
}

export function entrantAt({ entrants }: StoredTournament, place: number): StoredEntrant {
  return entrants[place] as StoredEntrant;
}

/** With the board, it makes an id as long as any other match's. */
export const PREFIX_LENGTH = 18;

export function matchIdOf({ prefix }: StoredStage, board: number): string {
  return prefix + String(board).padStart(2, "0");
}
