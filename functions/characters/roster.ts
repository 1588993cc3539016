import {
  kindNumber,
  MAX_CHARACTERS,
  POWERS,
  type Power,
  powerOf,
  ROSTER_NEED,
} from "../../core/characters/attributes.ts";
import { type StoredCharacter, toCharacter } from "../../core/characters/character.ts";
import type { Character, CharacterRequest } from "../../core/contract/character.ts";
import { counted, listOf } from "../../core/input/text.ts";
import {
  type CharacterFields,
  deleteCharacter,
  insertCharacter,
  readCharacters,
  updateCharacter,
} from "../../db/characters.ts";
import type { Database } from "../../db/connection.ts";
import { type PlayerRow, readPlayer } from "../../db/players.ts";
import { requireSameRequest, stampOf } from "../idempotency.ts";
import { Problem, unknownToken } from "../problem.ts";
import { randomId } from "../secrets.ts";

function noSuchCharacter(): Problem {
  return new Problem("not_found", "You have no character with that id.");
}

function find(roster: readonly StoredCharacter[], id: string): StoredCharacter {
  const character = roster.find((each) => each.id === id);
  if (!character) throw noSuchCharacter();
  return character;
}

function requireComplete(roster: readonly StoredCharacter[]): void {
  const missing = ROSTER_NEED - roster.length;
  if (missing <= 0) return;
  const detail = `Make ${counted(missing, "more character")} first: the roster needs ${ROSTER_NEED} and has ${roster.length}.`;
  throw new Problem("roster_incomplete", detail);
}

export async function completeRoster(db: Database, playerId: string): Promise<StoredCharacter[]> {
  const roster = await readCharacters(db, playerId);
  requireComplete(roster);
  return roster;
}

export async function oneCharacter(db: Database, playerId: string, id: string): Promise<Character> {
  const roster = await readCharacters(db, playerId);
  const character = find(roster, id);
  requireComplete(roster);
  return toCharacter(character);
}

export async function addCharacter(
  db: Database,
  player: PlayerRow,
  { kind, powers = [], ...rest }: CharacterRequest,
  key?: string,
): Promise<Character> {
  const fields = { ...rest, kind: kindNumber(kind), power: powerOf(powers) };
  const stamp = stampOf(player.id, key, fields);
  const added = await insertCharacter(db, player.id, randomId(), fields, stamp);
  if (!added) {
    if (!(await readPlayer(db, player.tokenHash))) throw unknownToken();
    throw new Problem(
      "invalid_request",
      `A roster holds at most ${MAX_CHARACTERS} characters. Delete one to make room.`,
    );
  }
  requireSameRequest(added, stamp);
  return toCharacter(added);
}

export async function editCharacter(
  db: Database,
  playerId: string,
  id: string,
  { kind, powers, ...rest }: Partial<CharacterRequest>,
): Promise<Character> {
  const character = find(await readCharacters(db, playerId), id);
  const changes: Partial<CharacterFields> = {
    ...rest,
    ...(kind && { kind: kindNumber(kind) }),
    ...(powers && { power: powerOf(powers) }),
  };
  const edited = Object.keys(changes).length === 0 ? character : await updateCharacter(db, id, changes);
  if (!edited) throw noSuchCharacter();
  return toCharacter(edited);
}

export async function empower(db: Database, playerId: string, id: string, power: Power): Promise<Character> {
  // Each lost race means that another power went in, and there are only so many.
  for (let race = 0; race <= POWERS.length; race++) {
    const character = await oneCharacter(db, playerId, id);
    if (character.powers.includes(power)) {
      const left = POWERS.map(({ name }) => name).filter((name) => !character.powers.includes(name));
      const allowed = left.length > 0 ? `Choose ${listOf(left, "or")}.` : "There are no more to add.";
      throw new Problem("invalid_request", `power: ${character.name} already has ${power}. ${allowed}`);
    }
    const empowered = await updateCharacter(db, id, { power: powerOf([...character.powers, power]) }, character.power);
    if (empowered) return toCharacter(empowered);
  }
  throw new Problem("unavailable", "The character kept changing, so the power was not added. Try again.");
}

export async function removeCharacter(db: Database, playerId: string, id: string): Promise<void> {
  find(await readCharacters(db, playerId), id);
  await deleteCharacter(db, playerId, id);
}
