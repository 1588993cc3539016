import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { FORMER_PLAYER } from "../core/match/voice.ts";
import type { Database } from "./connection.ts";
import { entrants, tournaments } from "./schema.ts";

/**
 * Statements for the batch that deletes a player. Their results stay, without their name or reference. The references that
 * they were given as an organiser go too, and a tournament that they had not started is called off.
 */
export function leaveTournaments(db: Database, playerId: string, guard: SQL): BatchItem<"sqlite">[] {
  const isTheirs = and(guard, eq(entrants.playerId, playerId));
  const isOrganised = and(guard, eq(tournaments.organiser, playerId));
  const isUnstarted = sql`exists (select 1 from ${tournaments} t where t.id = tournament_id and t.lineup is null)`;
  return [
    db
      .update(tournaments)
      .set({ version: sql`version + 1` })
      .where(inArray(tournaments.id, db.select({ id: entrants.tournamentId }).from(entrants).where(isTheirs))),
    db.delete(entrants).where(and(isTheirs, isUnstarted)),
    db
      .update(entrants)
      .set({ name: FORMER_PLAYER, nameKey: playerId, reference: null, status: "deleted" })
      .where(isTheirs),
    db
      .update(entrants)
      .set({ reference: null })
      .where(inArray(entrants.tournamentId, db.select({ id: tournaments.id }).from(tournaments).where(isOrganised))),
    db
      .update(tournaments)
      .set({
        organiser: null,
        version: sql`version + 1`,
        status: sql`iif(status = 'open', 'finished', status)`,
        code: sql`iif(status = 'open', null, code)`,
      })
      .where(isOrganised),
  ];
}
