/** A player's own tournaments. */
import { roundOf } from "../../core/competition/course.ts";
import type { Entry } from "../../core/contract/tournament.ts";
import type { Database } from "../../db/connection.ts";
import { readEntered, readOrganised, type StoredEntry } from "../../db/tournament-reads.ts";

export const ENTRIES_LISTED = 10;

/** The latest `limit` that they entered, and as many that they organise, newest first. */
export async function readEntries(db: Database, playerId: string, limit: number): Promise<StoredEntry[]> {
  const found = await Promise.all([readEntered(db, playerId, limit), readOrganised(db, playerId, limit)]);
  const distinct = new Map(found.flat().map((entry) => [entry.tournament.id, entry]));
  return [...distinct.values()].sort((a, b) => b.tournament.createdAt - a.tournament.createdAt);
}

export function headingOf(tournament: StoredEntry["tournament"]): Omit<Entry, "organiser" | "entrant"> {
  const { id, name, game, status, stageCount, createdAt } = tournament;
  return {
    id,
    name,
    game,
    status,
    round: roundOf(stageCount - 1, tournament),
    createdAt: new Date(createdAt).toISOString(),
  };
}

export function presentEntry({ tournament, entrant }: StoredEntry, playerId: string): Entry {
  return {
    ...headingOf(tournament),
    organiser: tournament.organiser === playerId,
    entrant: entrant && { name: entrant.name, status: entrant.status },
  };
}
