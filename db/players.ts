import { and, eq, inArray, isNull, notExists, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { otherSeat, SEATS, type Seat } from "../core/games/game.ts";
import type { Ending } from "../core/match/ending.ts";
import { type Database, query, retryableQuery } from "./connection.ts";
import { type MatchRow, SEAT_COLUMNS } from "./match-reads.ts";
import { characters, logPages, matches, players, tallies } from "./schema.ts";

export type PlayerRow = typeof players.$inferSelect;

/** For a write that must not outlive its owner, who may be deleted after the token was checked. */
export function playerExists(id: string): SQL {
  return sql`exists (select 1 from ${players} p where p.id = ${id})`;
}

export async function insertPlayer(db: Database, player: PlayerRow): Promise<void> {
  await retryableQuery(() => db.insert(players).values(player).onConflictDoNothing());
}

export async function readPlayer(db: Database, tokenHash: string): Promise<PlayerRow | null> {
  const [player] = await query(() => db.select().from(players).where(eq(players.tokenHash, tokenHash)));
  return player ?? null;
}

export async function updatePlayer(
  db: Database,
  id: string,
  changes: Partial<Pick<PlayerRow, "name" | "avatarId">>,
): Promise<void> {
  await retryableQuery(() => db.update(players).set(changes).where(eq(players.id, id)));
}

/** False if another request replaced the token first, or the new one is another player's. */
export async function swapToken(db: Database, player: PlayerRow, tokenHash: string): Promise<boolean> {
  const isFree = sql`not exists (select 1 from ${players} p where p.token_hash = ${tokenHash} and p.id != ${player.id})`;
  const swapped = await retryableQuery(() =>
    db
      .update(players)
      .set({ tokenHash })
      .where(and(eq(players.id, player.id), inArray(players.tokenHash, [player.tokenHash, tokenHash]), isFree))
      .returning({ id: players.id }),
  );
  return swapped.length > 0;
}

type EndColumns = Pick<MatchRow, "status" | "deadline" | "ending" | "events" | "winner" | "reason" | "updatedAt">;

/**
 * Removes the player and all that is theirs alone. A match with someone who is still here stays, without the player's
 * id, and is resigned if it was being played. A rematch on offer to them is declined. Returns the matches so ended.
 */
export async function deletePlayer(
  db: Database,
  id: string,
  columnsOf: (ending: Ending) => EndColumns,
): Promise<{ id: string; version: number }[]> {
  const seated = (seat: Seat) => eq(SEAT_COLUMNS[seat].player, id);
  const alone = (seat: Seat) =>
    and(
      seated(seat),
      notExists(
        db
          .select({ id: players.id })
          .from(players)
          .where(eq(players.id, SEAT_COLUMNS[otherSeat(seat)].player)),
      ),
    );
  const end = (ending: Ending, ...which: SQL[]) =>
    db
      .update(matches)
      .set({ ...columnsOf(ending), version: sql`${matches.version} + 1` })
      .where(and(...which))
      .returning({ id: matches.id, version: matches.version });
  const offered = eq(matches.invitee, id);
  const resign = (seat: Seat) =>
    end({ type: "resigned", seat }, seated(seat), eq(matches.status, "playing"), eq(matches.opposition, "friend"));
  const decline = (seat: Seat) =>
    end(
      { type: "cancelled", seat, declined: true },
      offered,
      eq(matches.status, "waiting"),
      isNull(SEAT_COLUMNS[seat].player),
    );
  const removals: BatchItem<"sqlite">[] = [
    ...SEATS.flatMap((seat) => [
      db
        .delete(logPages)
        .where(inArray(logPages.matchId, db.select({ id: matches.id }).from(matches).where(alone(seat)))),
      db.delete(matches).where(alone(seat)),
      db
        .update(matches)
        .set({ [`player${seat}`]: null, [`untallied${seat}`]: null })
        .where(seated(seat)),
    ]),
    db.update(matches).set({ invitee: null }).where(offered),
    db.delete(characters).where(eq(characters.playerId, id)),
    db.delete(tallies).where(eq(tallies.playerId, id)),
    db.delete(players).where(eq(players.id, id)),
  ];
  const [first, second, third, fourth] = await retryableQuery(() =>
    db.batch([resign(0), resign(1), decline(0), decline(1), ...removals]),
  );
  return [...first, ...second, ...third, ...fourth];
}
