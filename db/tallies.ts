/**
 * Wins and losses are a stored tally plus the finished matches that are not in it yet. Those are added when the player
 * next starts a match, so the last move still writes one row, and statistics never read a whole history.
 */
import { and, desc, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { SEATS, type Seat } from "../core/games/game.ts";
import { DRAWN_REASONS } from "../core/match/ending.ts";
import { type Database, query, retryableQuery } from "./connection.ts";
import { SEAT_COLUMNS } from "./match-reads.ts";
import { matches, tallies } from "./schema.ts";

export type Tally = Omit<typeof tallies.$inferSelect, "playerId">;

/** Looking at the newest few keeps starting a match cheap for someone who has abandoned thousands. */
const TALLIED_AT_ONCE = 20;

const FINISHED = eq(matches.status, "finished");

function countResults(db: Database, seat: Seat, which: SQL) {
  const won = sql`${matches.winner} is ${sql.raw(String(seat))}`;
  const drawn = sql`(${inArray(matches.reason, [...DRAWN_REASONS])})`;
  return db
    .select({
      playerId: sql<string>`${SEAT_COLUMNS[seat].untallied}`.as("player_id"),
      game: matches.game,
      opposition: matches.opposition,
      wins: sql<number>`sum(${won})`.as("wins"),
      losses: sql<number>`sum(not (${won} or ${drawn}))`.as("losses"),
      draws: sql<number>`sum(${drawn})`.as("draws"),
    })
    .from(matches)
    .where(and(which, FINISHED, ne(matches.reason, "cancelled")))
    .groupBy(matches.game, matches.opposition);
}

/** Statements for one batch, which makes them atomic and safe to repeat. */
export function tallyFinished(db: Database, playerId: string): BatchItem<"sqlite">[] {
  return SEATS.flatMap((seat) => {
    const newest = inArray(
      matches.id,
      db
        .select({ id: matches.id })
        .from(matches)
        .where(eq(SEAT_COLUMNS[seat].untallied, playerId))
        .orderBy(desc(matches.createdAt), desc(matches.id))
        .limit(TALLIED_AT_ONCE),
    );
    return [
      db
        .insert(tallies)
        .select(countResults(db, seat, newest))
        .onConflictDoUpdate({
          target: [tallies.playerId, tallies.game, tallies.opposition],
          set: {
            wins: sql`wins + excluded.wins`,
            losses: sql`losses + excluded.losses`,
            draws: sql`draws + excluded.draws`,
          },
        }),
      db
        .update(matches)
        .set({ [`untallied${seat}`]: null })
        .where(and(newest, FINISHED)),
    ];
  });
}

/** For a player who takes a seat in a match that someone else started. */
export async function updateTallies(db: Database, playerId: string): Promise<void> {
  await retryableQuery(() => db.batch(tallyFinished(db, playerId) as [BatchItem<"sqlite">]));
}

export async function readTallies(db: Database, playerId: string): Promise<Tally[]> {
  const untallied = (seat: Seat) => countResults(db, seat, eq(SEAT_COLUMNS[seat].untallied, playerId));
  const parts = await query(() =>
    db.batch([db.select().from(tallies).where(eq(tallies.playerId, playerId)), untallied(0), untallied(1)]),
  );
  const sums = new Map<string, Tally>();
  for (const { game, opposition, wins, losses, draws } of parts.flat()) {
    const key = `${game} ${opposition}`;
    const sum = sums.get(key) ?? { game, opposition, wins: 0, losses: 0, draws: 0 };
    sums.set(key, { ...sum, wins: sum.wins + wins, losses: sum.losses + losses, draws: sum.draws + draws });
  }
  return [...sums].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, tally]) => tally);
}
