import { and, eq, inArray, isNotNull, lt, not, or, type Placeholder, type SQL, sql } from "drizzle-orm";
import { type Database, oncePer, query, retryableQuery } from "./connection.ts";
import { type MatchRow, OCCUPANTS, type StoredMatch } from "./match-reads.ts";
import { playerExists } from "./players.ts";
import type { Made, RequestStamp } from "./requests.ts";
import { logPages, matches, players } from "./schema.ts";
import { tallyFinished } from "./tallies.ts";

/** An ordinary match never gets here. A backup holds a row as one statement, and D1 takes none over 100 kB. */
const LOG_PAGE_BYTES = 48 * 1024;

/** The columns that a move may change. None is indexed. */
const PROGRESS = [
  "version",
  "writes",
  "status",
  "deadline",
  "plies",
  "winner",
  "reason",
  "updatedAt",
  "logBytes",
] as const;
const JSON_PROGRESS = ["ending", "events", "state"] as const;

/** The columns that joining or a rematch changes. */
export type Seating = Partial<
  Pick<MatchRow, "player0" | "player1" | "untallied0" | "untallied1" | "invite" | "invitee" | "rematchId">
>;

/** What a write was decided on: the row as it stood, and the caller's token. */
export interface Basis extends Pick<MatchRow, "version" | "writes" | "pagedBytes"> {
  tokenHash: string | null;
}

/** The parts of a match that can change while its version does not. */
export type Swapped = Pick<StoredMatch, "live" | "occupants">;

const SWAPPED = { live: matches.live, occupants: OCCUPANTS };

/** The tags are compared too, as a restored database can reach the same version by other moves. */
function stillHolds(id: string | Placeholder, basis: Record<"version" | "writes" | "tokenHash", unknown>): SQL {
  const tokenWorks = sql`exists (select 1 from ${players} p where p.token_hash = ${basis.tokenHash})`;
  return sql`${matches.id} = ${id} and ${matches.version} = ${basis.version} and ${matches.writes} = ${basis.writes}
    and (${basis.tokenHash} is null or ${tokenWorks})`;
}

const progressUpdate = oncePer((db: Database) =>
  db
    .update(matches)
    .set({
      ...Object.fromEntries([...PROGRESS, ...JSON_PROGRESS].map((column) => [column, sql`${sql.placeholder(column)}`])),
      log: sql`${matches.log} || ${sql.placeholder("appended")}`,
    })
    .where(
      stillHolds(sql.placeholder("id"), {
        version: sql.placeholder("oldVersion"),
        writes: sql.placeholder("oldWrites"),
        tokenHash: sql.placeholder("tokenHash"),
      }),
    )
    .returning(SWAPPED)
    .prepare(),
);

async function swapProgress(db: Database, basis: Basis, next: MatchRow, appended: string): Promise<Swapped[]> {
  const { version: oldVersion, writes: oldWrites, tokenHash } = basis;
  const values: Record<string, unknown> = { id: next.id, oldVersion, oldWrites, tokenHash, appended };
  for (const column of PROGRESS) values[column] = next[column];
  for (const column of JSON_PROGRESS) values[column] = next[column] === null ? null : JSON.stringify(next[column]);
  return progressUpdate(db).all(values);
}

/** How much of the log should be in pages once it has grown to `grownBytes`: all that it had, if the row's would be long. */
export function bytesToPage({ logBytes, pagedBytes }: MatchRow, grownBytes: number): number {
  return grownBytes - pagedBytes > LOG_PAGE_BYTES ? logBytes : pagedBytes;
}

/** Writes `next` if its basis still holds. Null means that it does not. */
export async function swapMatch(
  db: Database,
  basis: Basis,
  next: MatchRow,
  appended: string,
  seating?: Seating,
): Promise<Swapped | null> {
  const turnsPage = next.pagedBytes > basis.pagedBytes;
  if (!seating && !turnsPage) return (await query(() => swapProgress(db, basis, next, appended)))[0] ?? null;

  const unchanged = stillHolds(next.id, basis);
  const progress = Object.fromEntries([...PROGRESS, ...JSON_PROGRESS].map((column) => [column, next[column]]));
  const log = turnsPage ? { log: appended, pagedBytes: next.pagedBytes } : { log: sql`${matches.log} || ${appended}` };
  const update = db
    .update(matches)
    .set({ ...progress, ...seating, ...log })
    .where(unchanged)
    .returning(SWAPPED);
  if (!turnsPage) return (await query(() => update))[0] ?? null;
  const fullPage = db
    .select({ matchId: matches.id, firstByte: matches.pagedBytes, log: matches.log })
    .from(matches)
    .where(unchanged);
  const [, [swapped]] = await query(() => db.batch([db.insert(logPages).select(fullPage), update]));
  return swapped ?? null;
}

/**
 * Does nothing if a match has this id or this request's key already, and gives that one. Null means that the creator or
 * the invitee has been deleted meanwhile: the batch is atomic, so the row that it then takes back is never seen.
 */
export async function insertMatch(
  db: Database,
  match: MatchRow,
  log: string,
  creatorId: string,
  stamp?: RequestStamp,
): Promise<Made | null> {
  const forsaken = or(
    not(playerExists(creatorId)),
    match.invitee === null ? undefined : not(playerExists(match.invitee)),
  );
  const [, , [made]] = await retryableQuery(() =>
    db.batch([
      db
        .insert(matches)
        .values({ ...match, ...stamp, log })
        .onConflictDoNothing(),
      db.delete(matches).where(and(eq(matches.id, match.id), eq(matches.seed, match.seed), forsaken)),
      db
        .select({ id: matches.id, requestBody: matches.requestBody })
        .from(matches)
        .where(stamp ? eq(matches.requestKey, stamp.requestKey) : eq(matches.id, match.id)),
      ...tallyFinished(db, creatorId),
    ]),
  );
  return made ?? null;
}

export async function markLive(db: Database, id: string): Promise<void> {
  await retryableQuery(() => db.update(matches).set({ live: true }).where(eq(matches.id, id)));
}

/** Nobody can move before the second seat is taken, and taking it clears the invitation. */
export async function deleteUnanswered(db: Database, before: number, limit: number): Promise<number> {
  const page = db
    .select({ id: matches.id })
    .from(matches)
    .where(and(isNotNull(matches.invite), lt(matches.createdAt, before)))
    .limit(limit);
  const deleted = await query(() => db.delete(matches).where(inArray(matches.id, page)).returning({ id: matches.id }));
  return deleted.length;
}
