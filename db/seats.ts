/** Statements that keep `seats` and `tallies` in step with a match. Each goes in the batch that changes the match. */
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { SEATS } from "../core/games/game.ts";
import { type Basis, idsOf, item, itemsOf, stillHolds } from "./basis.ts";
import { type Database, query } from "./connection.ts";
import { IS_OPEN } from "./match-reads.ts";
import { matches, seats, tallies } from "./schema.ts";

/** What the end of a match adds to one player's tally. */
export type SeatResult = typeof tallies.$inferSelect;
export type Tally = Omit<SeatResult, "playerId">;

/** Gives a seat to each player that the stored matches name. */
export function seatPlayers(db: Database, ids: readonly string[]): BatchItem<"sqlite"> {
  const seated = SEATS.map((seat) => {
    const player = matches[`player${seat}`];
    return sql`select ${player}, created_at, id, ${seat}, 0 from ${matches} where id in ${idsOf(ids)} and ${player} is not null`;
  });
  return db.insert(seats).select(sql.join(seated, sql` union all `)).onConflictDoNothing();
}

/** Counts each result whose basis holds, and closes its seat. A closed seat is passed over, so this is safe to repeat. */
export function settleSeats(db: Database, results: readonly (SeatResult & Basis)[]): BatchItem<"sqlite">[] {
  if (results.length === 0) return [];
  const isTheSeat = and(
    eq(seats.playerId, item("playerId")),
    eq(seats.createdAt, matches.createdAt),
    eq(seats.matchId, matches.id),
  );
  const due: SQL = sql`from ${itemsOf(results)} cross join ${matches} cross join ${seats}
    where ${stillHolds(item)} and ${isTheSeat} and ${IS_OPEN}`;
  const counts = ["wins", "losses", "draws"].map(item);
  const tally = sql.join([...["playerId", "game", "opposition"].map(item), ...counts], sql`, `);
  return [
    db
      .insert(tallies)
      .select(sql`select ${tally} ${due} and ${sql.join(counts, sql` + `)} > 0`)
      .onConflictDoUpdate({
        target: [tallies.playerId, tallies.game, tallies.opposition],
        set: {
          wins: sql`wins + excluded.wins`,
          losses: sql`losses + excluded.losses`,
          draws: sql`draws + excluded.draws`,
        },
      }),
    db
      .update(seats)
      .set({ settled: true })
      .where(sql`(player_id, created_at, match_id) in (select player_id, ${seats.createdAt}, match_id ${due})`),
  ];
}

export function readTallies(db: Database, playerId: string): Promise<Tally[]> {
  return query(() =>
    db.select().from(tallies).where(eq(tallies.playerId, playerId)).orderBy(tallies.game, tallies.opposition),
  );
}
