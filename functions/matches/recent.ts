/**
 * The matches that this isolate has just shown to their players, so that a move on that very version can skip its read.
 * It is only a guess: the write checks it, and nothing is answered or refused on its word alone.
 */
import { type Database, oncePer } from "../../db/connection.ts";
import type { MatchAccess } from "./access.ts";

/** The largest state is about 30 kB. */
const KEPT = 256;

const recentOf = oncePer((_db: Database) => new Map<string, MatchAccess>());

export function remember(db: Database, tokenHash: string | null, access: MatchAccess): void {
  const recent = recentOf(db);
  const key = `${access.match.id} ${tokenHash}`;
  recent.delete(key);
  if (access.seat === null || access.match.status !== "playing") return;
  recent.set(key, access);
  if (recent.size > KEPT) recent.delete(recent.keys().next().value as string);
}

export function recall(db: Database, id: string, tokenHash: string, version: number): MatchAccess | null {
  const access = recentOf(db).get(`${id} ${tokenHash}`);
  return access?.match.version === version ? access : null;
}
