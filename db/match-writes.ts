import { and, eq, inArray, isNotNull, lt, type SQL, sql } from "drizzle-orm";
import { ask, askRepeatably, type Database, oncePer } from "./connection.ts";
import type { MatchRow } from "./match-reads.ts";
import { logPages, matches } from "./schema.ts";
import { tallyFinished } from "./tallies.ts";

/** An ordinary match never gets here. Up to this size, rewriting the row costs little beside the round trip. */
const LOG_PAGE_BYTES = 128 * 1024;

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
  Pick<MatchRow, "player0" | "player1" | "untallied0" | "untallied1" | "invite" | "rematchId">
>;

const slot = (name: string): SQL => sql`${sql.placeholder(name)}`;

const progressUpdate = oncePer((db: Database) =>
  db
    .update(matches)
    .set({
      ...Object.fromEntries([...PROGRESS, ...JSON_PROGRESS].map((column) => [column, slot(column)])),
      log: sql`${matches.log} || ${slot("appended")}`,
    })
    .where(and(eq(matches.id, slot("id")), eq(matches.version, slot("expected"))))
    .returning({ live: matches.live })
    .prepare(),
);

function progressOf(match: MatchRow): Pick<MatchRow, (typeof PROGRESS | typeof JSON_PROGRESS)[number]> {
  return Object.fromEntries([...PROGRESS, ...JSON_PROGRESS].map((column) => [column, match[column]])) as MatchRow;
}

/** Writes `next` over the version before it. Null means that another write got there first. */
export async function swapMatch(
  db: Database,
  next: MatchRow,
  appended: string,
  seating?: Seating,
): Promise<{ live: boolean } | null> {
  const expected = next.version - 1;
  const earlierBytes = next.logBytes - appended.length;
  const turnsPage = earlierBytes - next.pagedBytes > LOG_PAGE_BYTES;
  if (!seating && !turnsPage) {
    const json = JSON_PROGRESS.map((column) => [column, next[column] === null ? null : JSON.stringify(next[column])]);
    const [swapped] = await ask(() =>
      progressUpdate(db).all({ ...next, ...Object.fromEntries(json), appended, expected }),
    );
    return swapped ?? null;
  }

  const unchanged = and(eq(matches.id, next.id), eq(matches.version, expected));
  const log = turnsPage ? { log: appended, pagedBytes: earlierBytes } : { log: sql`${matches.log} || ${appended}` };
  const update = db
    .update(matches)
    .set({ ...progressOf(next), ...seating, ...log })
    .where(unchanged)
    .returning({ live: matches.live });
  if (!turnsPage) return (await ask(() => update))[0] ?? null;
  const fullPage = db
    .select({ matchId: matches.id, firstByte: matches.pagedBytes, log: matches.log })
    .from(matches)
    .where(unchanged);
  const [, [swapped]] = await ask(() => db.batch([db.insert(logPages).select(fullPage), update]));
  return swapped ?? null;
}

/** Does nothing to a match that has this id already. */
export async function insertMatch(db: Database, match: MatchRow, log: string, creatorId: string): Promise<void> {
  await askRepeatably(() =>
    db.batch([
      db
        .insert(matches)
        .values({ ...match, log })
        .onConflictDoNothing(),
      ...tallyFinished(db, creatorId),
    ]),
  );
}

export async function markLive(db: Database, id: string): Promise<void> {
  await askRepeatably(() => db.update(matches).set({ live: true }).where(eq(matches.id, id)));
}

/** Nobody can move before the second seat is taken, and taking it clears the invitation. */
export async function deleteUnanswered(db: Database, before: number, limit: number): Promise<number> {
  const page = db
    .select({ id: matches.id })
    .from(matches)
    .where(and(isNotNull(matches.invite), lt(matches.createdAt, before)))
    .limit(limit);
  const deleted = await ask(() => db.delete(matches).where(inArray(matches.id, page)).returning({ id: matches.id }));
  return deleted.length;
}
