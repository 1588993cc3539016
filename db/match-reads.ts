import { and, desc, eq, getTableColumns, gte, inArray, lt, ne, type SQL, sql } from "drizzle-orm";
import type { Seat } from "../core/games/game.ts";
import { type Database, oncePer, query } from "./connection.ts";
import { characters, logPages, matches, players } from "./schema.ts";

export type MatchRow = Omit<typeof matches.$inferSelect, "log" | "requestKey" | "requestBody">;

/** What others may see of the player in a seat. */
export interface Occupant {
  name: string;
  avatar: { kind: number; legs: number; power: number } | null;
}

export interface StoredMatch extends MatchRow {
  occupants: [Occupant | null, Occupant | null];
  /** The match that `rematchId` names, if it is still there. */
  sequel: { status: MatchRow["status"]; reason: string | null; invitee: string | null } | null;
}

export interface Cursor {
  createdAt: number;
  id: string;
}

export const SEAT_COLUMNS = [
  { player: matches.player0, untallied: matches.untallied0 },
  { player: matches.player1, untallied: matches.untallied1 },
] as const;

const { log: _log, requestKey: _key, requestBody: _body, ...ROW_COLUMNS } = getTableColumns(matches);

function occupantOf(seat: Seat): SQL {
  return sql`json((
    select json_object('name', p.name, 'avatar', iif(c.id is null, null, json_object('kind', c.kind, 'legs', c.legs, 'power', c.power)))
    from ${players} p left join ${characters} c on c.id = p.avatar_id
    where p.id = matches.${sql.identifier(SEAT_COLUMNS[seat].player.name)}))`;
}

export const OCCUPANTS: SQL.Aliased<StoredMatch["occupants"]> = sql`json_array(${occupantOf(0)}, ${occupantOf(1)})`
  .mapWith((json: string): StoredMatch["occupants"] => JSON.parse(json))
  .as("occupants");

const SEQUEL = sql`(
  select json_object('status', r.status, 'reason', r.reason, 'invitee', r.invitee)
  from ${matches} r where r.id = matches.rematch_id)`
  .mapWith((json: string): StoredMatch["sequel"] => JSON.parse(json))
  .as("sequel");

/** Only an open seat has an invitee, and reading that column means crossing the log. */
const INVITEE = sql<string | null>`iif(matches.invite is null, null, matches.invitee)`.as("invitee");

const MATCH_COLUMNS = { ...ROW_COLUMNS, invitee: INVITEE, occupants: OCCUPANTS, sequel: SEQUEL };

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
  const [found] = await query(() => matchAndCaller(db).all({ id, tokenHash }));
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
  const bySeat = await query(() => db.batch([inSeat(0), inSeat(1)]));
  return bySeat
    .flat()
    .sort((a, b) => b.createdAt - a.createdAt || (a.id < b.id ? 1 : -1))
    .slice(0, page.limit);
}

/** The rematches that wait for this player's answer, newest first. */
export function readOffersTo(db: Database, playerId: string, limit: number): Promise<StoredMatch[]> {
  return query(() =>
    db
      .select(MATCH_COLUMNS)
      .from(matches)
      .where(and(eq(matches.invitee, playerId), eq(matches.status, "waiting")))
      .orderBy(desc(matches.createdAt))
      .limit(limit),
  );
}

/** The part of each log that is still in its match's row, by id. */
export async function readLogTails(db: Database, ids: string[]): Promise<Map<string, string>> {
  const tails = await query(() =>
    db.select({ id: matches.id, log: matches.log }).from(matches).where(inArray(matches.id, ids)),
  );
  return new Map(tails.map(({ id, log }) => [id, log]));
}

/** The pages of a log that begin in a range of its bytes. */
export async function readLogPages(db: Database, id: string, from: number, until: number): Promise<string[]> {
  const pages = await query(() =>
    db
      .select({ log: logPages.log })
      .from(logPages)
      .where(and(eq(logPages.matchId, id), gte(logPages.firstByte, from), lt(logPages.firstByte, until)))
      .orderBy(logPages.firstByte),
  );
  return pages.map(({ log }) => log);
}
