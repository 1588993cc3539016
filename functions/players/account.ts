import { type Portrait, toPortrait } from "../../core/characters/character.ts";
import type { Level } from "../../core/games/game.ts";
import { endingColumns } from "../../core/match/advance.ts";
import { readCharacters } from "../../db/characters.ts";
import type { Database } from "../../db/connection.ts";
import { deletePlayer, insertPlayer, type PlayerRow, readPlayer, swapToken, updatePlayer } from "../../db/players.ts";
import { readTallies, type Tally } from "../../db/tallies.ts";
import type { Services } from "../matches/store.ts";
import { Problem, unknownToken } from "../problem.ts";
import { hashToken, randomId, randomToken } from "../secrets.ts";

/** A request may make 50 subrequests. Opponents past these find out when their page next checks. */
const ANNOUNCED_RESIGNATIONS = 20;

export interface Score {
  game: string;
  opponent: "computer" | "friend" | "house";
  level: Level | null;
  wins: number;
  losses: number;
  draws: number;
}

export interface Profile {
  id: string;
  name: string;
  /** The id of a character. */
  avatar: string | null;
  portrait: Portrait | null;
  createdAt: string;
  stats: Score[];
}

export async function createPlayer(
  { db, now }: Services,
  name: string = "Guest",
): Promise<{ player: { id: string; name: string }; token: string }> {
  const token = randomToken();
  const id = randomId();
  await insertPlayer(db, { id, tokenHash: hashToken(token), name, avatarId: null, createdAt: now() });
  return { player: { id, name }, token };
}

function toScore({ game, opposition, wins, losses, draws }: Tally): Score {
  const against =
    opposition === "friend" || opposition === "house"
      ? { opponent: opposition, level: null }
      : { opponent: "computer" as const, level: opposition };
  return { game, ...against, wins, losses, draws };
}

export async function profileOf(db: Database, { id, name, avatarId, createdAt }: PlayerRow): Promise<Profile> {
  const [tallies, roster] = await Promise.all([readTallies(db, id), avatarId === null ? [] : readCharacters(db, id)]);
  const avatar = roster.find((character) => character.id === avatarId);
  return {
    id,
    name,
    avatar: avatar?.id ?? null,
    portrait: avatar ? toPortrait(avatar) : null,
    createdAt: new Date(createdAt).toISOString(),
    stats: tallies.map(toScore),
  };
}

export async function changeProfile(
  db: Database,
  player: PlayerRow,
  { name, avatar }: { name?: string; avatar?: string | null },
): Promise<Profile> {
  if (typeof avatar === "string" && !(await readCharacters(db, player.id)).some(({ id }) => id === avatar)) {
    throw new Problem("invalid_request", "avatar: Give the id of one of your own characters, or null for none.");
  }
  const changes = { ...(name !== undefined && { name }), ...(avatar !== undefined && { avatarId: avatar }) };
  if (Object.keys(changes).length > 0) await updatePlayer(db, player.id, changes);
  return profileOf(db, { ...player, ...changes });
}

export async function replaceToken(db: Database, player: PlayerRow, token: string = randomToken()): Promise<string> {
  if (await swapToken(db, player, hashToken(token))) return token;
  if (!(await readPlayer(db, player.tokenHash))) throw unknownToken();
  throw new Problem("invalid_request", "token: That token is in use. Draw another at random, or leave it out.");
}

export async function removePlayer({ db, now, announce }: Services, player: PlayerRow): Promise<void> {
  const ended = await deletePlayer(db, player.id, (ending) => ({
    ...endingColumns(ending, 2),
    events: [ending],
    updatedAt: now(),
  }));
  for (const match of ended.slice(0, ANNOUNCED_RESIGNATIONS)) announce({ ...match, deadline: null });
}
