/**
 * The matches that this isolate has just shown to their players, so that a move on that very version can skip its read.
 * It is only a guess: the write checks it, and nothing is answered or refused on its word alone.
 */
import { type Database, oncePer } from "../../db/connection.ts";
import type { Visit } from "./store.ts";

/** The largest state is about 30 kB. */
const KEPT = 256;

const visitsOf = oncePer((_db: Database) => new Map<string, Visit>());

export function remember(db: Database, tokenHash: string | null, visit: Visit): void {
  const visits = visitsOf(db);
  const key = `${visit.match.id} ${tokenHash}`;
  visits.delete(key);
  if (visit.seat === null || visit.match.status !== "playing") return;
  visits.set(key, visit);
  if (visits.size > KEPT) visits.delete(visits.keys().next().value as string);
}

export function recall(db: Database, id: string, tokenHash: string, version: number): Visit | null {
  const visit = visitsOf(db).get(`${id} ${tokenHash}`);
  return visit?.match.version === version ? visit : null;
}
