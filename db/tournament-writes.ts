/** Every write here is safe to repeat, and its caller reads the tournament again to see what came of it. */
import { and, eq, inArray, isNotNull, lt, ne, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import type { EntrantStatus } from "../core/competition/course.ts";
import { MAX_ENTRANTS } from "../core/competition/size.ts";
import { idsOf, rowsOf } from "./basis.ts";
import { batchAround, type Database, retryableQuery } from "./connection.ts";
import { addMatches, type NewMatch } from "./match-writes.ts";
import { playerExists } from "./players.ts";
import type { Made, RequestStamp } from "./requests.ts";
import { entrants, stages, tournaments } from "./schema.ts";
import type { EntrantRow, StoredStage, TournamentRow } from "./tournament-reads.ts";

const NEXT_VERSION = { version: sql`version + 1` };
export const FINISHED = { status: "finished", code: null } as const;

function tournamentIs(id: string, condition: SQL): SQL {
  return sql`exists (select 1 from ${tournaments} t where t.id = ${id} and ${condition})`;
}

/** The statement, and then a new version if it changed a row. */
async function changeEntrants(db: Database, id: string, statement: BatchItem<"sqlite">): Promise<void> {
  const bump = db
    .update(tournaments)
    .set(NEXT_VERSION)
    .where(and(eq(tournaments.id, id), sql`changes() > 0`));
  await retryableQuery(() => db.batch([statement, bump]));
}

/** Gives the one that has this request's key, if there is one already. Null if its code is taken, or its organiser gone. */
export async function insertTournament(
  db: Database,
  row: TournamentRow & { organiser: string },
  house: readonly EntrantRow[],
  stamp?: RequestStamp,
): Promise<Made | null> {
  const statements = [
    db
      .insert(tournaments)
      .select(rowsOf(tournaments, [{ ...row, ...stamp }], playerExists(row.organiser)))
      .onConflictDoNothing(),
    db
      .insert(entrants)
      .select(rowsOf(entrants, house, tournamentIs(row.id, sql`t.version = 1`)))
      .onConflictDoNothing(),
  ];
  const find = db
    .select({ id: tournaments.id, requestBody: tournaments.requestBody })
    .from(tournaments)
    .where(stamp ? eq(tournaments.requestKey, stamp.requestKey) : eq(tournaments.id, row.id));
  const [made] = await retryableQuery(() => batchAround(db, statements, find));
  return made ?? null;
}

/** Does nothing if it has started, is full, or has this player or this name. */
export function insertEntrant(db: Database, entrant: EntrantRow): Promise<void> {
  const id = entrant.tournamentId;
  const hasRoom = sql`(select count(*) from ${entrants} e where e.tournament_id = ${id}) < ${MAX_ENTRANTS}`;
  const guard = sql`${playerExists(entrant.playerId)} and ${tournamentIs(id, sql`t.status = 'open'`)} and ${hasRoom}`;
  return changeEntrants(
    db,
    id,
    db
      .insert(entrants)
      .select(rowsOf(entrants, [entrant], guard))
      .onConflictDoNothing(),
  );
}

function isEntrant(id: string, playerId: string): SQL | undefined {
  return and(eq(entrants.tournamentId, id), eq(entrants.playerId, playerId));
}

/** Only before the start, which leaves no trace and frees the name. */
export function deleteEntrant(db: Database, id: string, playerId: string): Promise<void> {
  const isOpen = tournamentIs(id, sql`t.status = 'open'`);
  return changeEntrants(db, id, db.delete(entrants).where(and(isEntrant(id, playerId), isOpen)));
}

/** Only during play. */
export function retireEntrant(db: Database, id: string, playerId: string, status: EntrantStatus): Promise<void> {
  const isPlaying = and(eq(entrants.status, "in"), tournamentIs(id, sql`t.status = 'playing'`));
  return changeEntrants(
    db,
    id,
    db
      .update(entrants)
      .set({ status })
      .where(and(isEntrant(id, playerId), isPlaying)),
  );
}

export interface StepWrite {
  changes: Partial<TournamentRow>;
  absent: readonly string[];
  stages: readonly StoredStage[];
  matches: readonly NewMatch[];
}

/** Stores all of it if the tournament is still at the version that it was decided on, and otherwise none. */
export async function storeStep(db: Database, before: TournamentRow, step: StepWrite): Promise<void> {
  const { id, version, stageCount } = before;
  const unchanged = tournamentIs(id, sql`t.version = ${version}`);
  const rows = step.stages.map((stage, at) => ({ ...stage, tournamentId: id, number: stageCount + at }));
  const statements = [
    db.insert(stages).select(rowsOf(stages, rows, unchanged)),
    ...addMatches(db, step.matches, unchanged),
    db
      .update(entrants)
      .set({ status: "absent" })
      .where(and(eq(entrants.tournamentId, id), inArray(entrants.playerId, idsOf(step.absent)), unchanged)),
  ];
  const advance = db
    .update(tournaments)
    .set({ ...step.changes, ...NEXT_VERSION, stageCount: stageCount + rows.length })
    .where(and(eq(tournaments.id, id), eq(tournaments.version, version)));
  await retryableQuery(() => batchAround(db, statements, advance));
}

/** A later stage has set its own. */
export async function setDeadline(
  db: Database,
  { id, stageCount }: TournamentRow,
  deadline: number | null,
): Promise<void> {
  const isSameStage = and(eq(tournaments.id, id), eq(tournaments.stageCount, stageCount));
  await retryableQuery(() => db.update(tournaments).set({ deadline }).where(isSameStage));
}

async function finishWhere(db: Database, condition: SQL | undefined): Promise<void> {
  await retryableQuery(() =>
    db
      .update(tournaments)
      .set({ ...FINISHED, ...NEXT_VERSION })
      .where(condition),
  );
}

export function endTournament(db: Database, id: string): Promise<void> {
  return finishWhere(db, and(eq(tournaments.id, id), ne(tournaments.status, "finished")));
}

export function endUnstarted(db: Database, before: number, limit: number): Promise<void> {
  const isOld = and(isNotNull(tournaments.code), eq(tournaments.status, "open"), lt(tournaments.createdAt, before));
  return finishWhere(
    db,
    inArray(tournaments.id, db.select({ id: tournaments.id }).from(tournaments).where(isOld).limit(limit)),
  );
}
