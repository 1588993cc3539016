import { and, desc, eq, getTableColumns, isNotNull, sql } from "drizzle-orm";
import type { Stage } from "../core/competition/course.ts";
import { type Database, oncePer, query } from "./connection.ts";
import { AVATAR, type Occupant } from "./match-reads.ts";
import { entrants, players, stages, tournaments } from "./schema.ts";

const { requestKey, requestBody, ...COLUMNS } = getTableColumns(tournaments);

export type TournamentRow = Pick<typeof tournaments.$inferSelect, keyof typeof COLUMNS>;
export type EntrantRow = typeof entrants.$inferSelect;
export type StoredEntrant = Omit<EntrantRow, "tournamentId" | "bot"> & Occupant;
export type StoredStage = Stage & { prefix: string };

export interface StoredTournament extends TournamentRow {
  /** In the order of the line-up, or before the start, of joining. */
  entrants: StoredEntrant[];
  stages: StoredStage[];
}

const ENTRANTS = sql`(
  select json_group_array(json_object('playerId', e.player_id, 'name', e.name, 'nameKey', e.name_key,
    'reference', e.reference, 'bot', e.bot, 'level', e.level, 'status', e.status, 'joinedAt', e.joined_at, 'avatar', ${AVATAR}))
  from ${entrants} e left join ${players} p on p.id = e.player_id where e.tournament_id = tournaments.id)`
  .mapWith((json: string): StoredEntrant[] => JSON.parse(json))
  .as("entrants");

const STAGES = sql`(
  select json_group_array(json_object('number', s.number, 'prefix', s.prefix, 'boards', json(s.boards), 'bye', s.bye,
    'results', json(s.results)))
  from ${stages} s where s.tournament_id = tournaments.id)`
  .mapWith((json: string): (StoredStage & { number: number })[] => JSON.parse(json))
  .as("stages");

const wholeTournament = oncePer((db: Database) =>
  db
    .select({ ...COLUMNS, entrants: ENTRANTS, stages: STAGES })
    .from(tournaments)
    .where(eq(tournaments.id, sql.placeholder("id")))
    .prepare(),
);

/** One statement, so that all of it is of one version. */
export async function readTournament(db: Database, id: string): Promise<StoredTournament | null> {
  const [found] = await query(() => wholeTournament(db).all({ id }));
  if (!found) return null;
  const placeOf = ({ playerId, joinedAt }: StoredEntrant): number => found.lineup?.indexOf(playerId) ?? joinedAt;
  found.entrants.sort((a, b) => placeOf(a) - placeOf(b));
  found.stages.sort((a, b) => a.number - b.number);
  return found;
}

export async function readByCode(db: Database, code: string): Promise<Pick<TournamentRow, "id" | "invite"> | null> {
  const [found] = await query(() =>
    db.select({ id: tournaments.id, invite: tournaments.invite }).from(tournaments).where(eq(tournaments.code, code)),
  );
  return found ?? null;
}

const { lineup, options, invite, code, ...HEADING } = COLUMNS;

/** A tournament that a player organises or has entered. */
export interface StoredEntry {
  tournament: Pick<TournamentRow, keyof typeof HEADING>;
  entrant: Pick<EntrantRow, "name" | "status" | "reference"> | null;
}

/** As one column, since both tables have a name and a status, and D1 keys a row by its columns' names. */
const ENTRANT = sql`iif(${entrants.name} is null, null,
  json_object('name', ${entrants.name}, 'status', ${entrants.status}, 'reference', ${entrants.reference}))`
  .mapWith((json: string): StoredEntry["entrant"] => JSON.parse(json))
  .as("entrant");

const ENTRY = { tournament: HEADING, entrant: ENTRANT };

/** Newest first. */
export function readEntered(
  db: Database,
  playerId: string,
  limit: number,
  tournamentId?: string,
): Promise<StoredEntry[]> {
  const isIn = tournamentId === undefined ? undefined : eq(entrants.tournamentId, tournamentId);
  return query(() =>
    db
      .select(ENTRY)
      .from(entrants)
      .innerJoin(tournaments, eq(tournaments.id, entrants.tournamentId))
      .where(and(eq(entrants.playerId, playerId), isIn))
      .orderBy(desc(entrants.joinedAt))
      .limit(limit),
  );
}

/** Newest first. */
export function readOrganised(db: Database, playerId: string, limit: number): Promise<StoredEntry[]> {
  return query(() =>
    db
      .select(ENTRY)
      .from(tournaments)
      .leftJoin(entrants, and(eq(entrants.tournamentId, tournaments.id), eq(entrants.playerId, playerId)))
      .where(eq(tournaments.organiser, playerId))
      .orderBy(desc(tournaments.createdAt))
      .limit(limit),
  );
}

/** Those in play that should have been looked at by `time`. */
export async function readStalled(db: Database, time: number, limit: number): Promise<string[]> {
  const isStalled = and(isNotNull(tournaments.code), eq(tournaments.status, "playing"), sql`deadline < ${time}`);
  const found = await query(() => db.select({ id: tournaments.id }).from(tournaments).where(isStalled).limit(limit));
  return found.map(({ id }) => id);
}
