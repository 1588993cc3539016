import { and, eq, getTableColumns, inArray, sql } from "drizzle-orm";
import { MAX_CHARACTERS } from "../core/characters/attributes.ts";
import type { StoredCharacter } from "../core/characters/character.ts";
import { type Database, query, retryableQuery } from "./connection.ts";
import { playerExists } from "./players.ts";
import type { Made, RequestStamp } from "./requests.ts";
import { characters, players } from "./schema.ts";

export type CharacterFields = Omit<StoredCharacter, "id" | "slot">;

const { playerId: _playerId, requestKey: _key, requestBody: _body, ...COLUMNS } = getTableColumns(characters);

export async function readCharacters(db: Database, playerId: string): Promise<StoredCharacter[]> {
  return query(() =>
    db.select(COLUMNS).from(characters).where(eq(characters.playerId, playerId)).orderBy(characters.slot),
  );
}

/**
 * Takes the lowest free slot in one statement, so racing requests cannot share one. If a character has this request's key
 * already, it gives that one. Null if the roster is full, or the player has been deleted meanwhile.
 */
export async function insertCharacter(
  db: Database,
  playerId: string,
  id: string,
  { studentId, name, kind, health, legs, power }: CharacterFields,
  stamp?: RequestStamp,
): Promise<(StoredCharacter & Made) | null> {
  const taken = sql`select slot from ${characters} where player_id = ${playerId}`;
  const inFreeSlot = sql`
    select ${id}, ${playerId}, slot + 1, ${studentId}, ${name}, ${kind}, ${health}, ${legs}, ${power},
      ${stamp?.requestKey ?? null}, ${stamp?.requestBody ?? null}
    from (select 0 as slot union all ${taken})
    where slot < ${MAX_CHARACTERS} and slot + 1 not in (${taken}) and ${playerExists(playerId)}
    order by slot limit 1`;
  const [, [inserted]] = await retryableQuery(() =>
    db.batch([
      db.insert(characters).select(inFreeSlot).onConflictDoNothing(),
      db
        .select({ ...COLUMNS, requestBody: characters.requestBody })
        .from(characters)
        .where(stamp ? eq(characters.requestKey, stamp.requestKey) : eq(characters.id, id)),
    ]),
  );
  return inserted ?? null;
}

/** With `fromPower`, null also means that the powers changed meanwhile. */
export async function updateCharacter(
  db: Database,
  id: string,
  changes: Partial<CharacterFields>,
  fromPower?: number,
): Promise<StoredCharacter | null> {
  const unchanged =
    fromPower === undefined ? undefined : inArray(characters.power, [fromPower, changes.power ?? fromPower]);
  const [updated] = await retryableQuery(() =>
    db
      .update(characters)
      .set(changes)
      .where(and(eq(characters.id, id), unchanged))
      .returning(COLUMNS),
  );
  return updated ?? null;
}

export async function deleteCharacter(db: Database, playerId: string, id: string): Promise<void> {
  await retryableQuery(() =>
    db.batch([
      db.delete(characters).where(eq(characters.id, id)),
      db
        .update(players)
        .set({ avatarId: null })
        .where(and(eq(players.id, playerId), eq(players.avatarId, id))),
    ]),
  );
}
