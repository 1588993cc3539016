import { and, desc, eq, getTableColumns, inArray, ne, type SQL, sql } from "drizzle-orm";
import type { Seat } from "../functions/games/game.ts";
import { ask, type Database, oncePer } from "./connection.ts";
import { characters, logPages, matches, players } from "./schema.ts";

export type MatchRow = Omit<typeof matches.$inferSelect, "log">;

/** What others may see of the player in a seat. */
export interface Occupant {
  name: string;
  avatar: { kind: number; legs: number; power: number } | null;
}

export interface StoredMatch extends MatchRow {
  occupants: [Occupant | null, Occupant | null];
}

export interface Cursor {
  createdAt: number;
  id: string;
}

export const SEAT_COLUMNS = [
  { player: matches.player0, untallied: matches.untallied0 },
  { player: matches.player1, untallied: matches.untallied1 },
] as const;

const { log: _log, ...ROW_COLUMNS } = getTableColumns(matches);

function occupantOf(seat: Seat): SQL {
  return sql`json((
    select json_object('name', p.name, 'avatar', iif(c.id is null, null, json_object('kind', c.kind, 'legs', c.legs, 'power', c.power)))
    from ${players} p left join ${characters} c on c.id = p.avatar_id
    where p.id = matches.${sql.identifier(SEAT_COLUMNS[seat].player.name)}))`;
}

export const OCCUPANTS: SQL.Aliased<StoredMatch["occupants"]> = sql`json_array(${occupantOf(0)}, ${occupantOf(1)})`
  .mapWith((json: string): StoredMatch["occupants"] => JSON.parse(json))
  .as("occupants");

const MATCH_COLUMNS = { ...ROW_COLUMNS, occupants: OCCUPANTS };

const matchAndCaller = oncePer((db: Database) => {
  const caller = sql<
    string | null
  >`(select p.id from ${players} p where p.token_hash = ${sql.placeholder("tokenHash")})`;
  return db
    .select({ ...MATCH_COLUMNS, callerId: caller.as("caller_id") })
    .from(matches)
    .where(eq(matches.id, sql.placeholder("id")))
    .prepare();
});

/** The match, and the player whom the token names, in one round trip. */
export async function readMatch(
  db: Database,
  id: string,
  tokenHash: string | null = null,
): Promise<{ match: StoredMatch; callerId: string | null } | null> {
  const [found] = await ask(() => matchAndCaller(db).all({ id, tokenHash }));
  if (!found) return null;
  const { callerId, ...match } = found;
  return { match, callerId };
}

/** Newest first. Each seat has its own index, so this reads a page from each and merges them. */
export async function readMatchesOf(
  db: Database,
  playerId: string,
  page: { before: Cursor | null; limit: number; openOnly: boolean },
): Promise<StoredMatch[]> {
  const inSeat = (seat: Seat) =>
    db
      .select(MATCH_COLUMNS)
      .from(matches)
      .where(
        and(
          eq(SEAT_COLUMNS[seat][page.openOnly ? "untallied" : "player"], playerId),
          page.openOnly ? ne(matches.status, "finished") : undefined,
          page.before
            ? sql`(${matches.createdAt}, ${matches.id}) < (${page.before.createdAt}, ${page.before.id})`
            : undefined,
        ),
      )
      .orderBy(desc(matches.createdAt), desc(matches.id))
      .limit(page.limit);
  const bySeat = await ask(() => db.batch([inSeat(0), inSeat(1)]));
  return bySeat
    .flat()
    .sort((a, b) => b.createdAt - a.createdAt || (a.id < b.id ? 1 : -1))
    .slice(0, page.limit);
}

/** The whole log of each match, by id. */
export async function readLogs(db: Database, ids: string[]): Promise<Map<string, string>> {
  const [pages, tails] = await ask(() =>
    db.batch([
      db
        .select({ id: logPages.matchId, log: logPages.log })
        .from(logPages)
        .where(inArray(logPages.matchId, ids))
        .orderBy(logPages.matchId, logPages.firstByte),
      db.select({ id: matches.id, log: matches.log }).from(matches).where(inArray(matches.id, ids)),
    ]),
  );
  const logs = new Map<string, string>();
  for (const { id, log } of [...pages, ...tails]) logs.set(id, (logs.get(id) ?? "") + log);
  return logs;
}
