/** Keeps this browser's testimony of its latest matches. */
import { beginTestimony, noteShown, type Testimony } from "../../client/testimony.ts";
import type { Match } from "../../functions/matches/match.ts";
import { recall, remember } from "../ui/storage.ts";

const MATCHES_KEPT = 50;

export function testimonyOf(id: string): Testimony | null {
  return recall<Testimony>(`seen.${id}`);
}

function makeRoomFor(id: string): void {
  const ids = [id, ...(recall<string[]>("seen") ?? [])];
  for (const old of ids.splice(MATCHES_KEPT)) remember(`seen.${old}`, null);
  remember("seen", ids);
}

export function witness(match: Match): void {
  const kept = testimonyOf(match.id);
  const testimony = kept ?? beginTestimony(match);
  if (!testimony) return;
  if (!kept) makeRoomFor(match.id);
  noteShown(testimony, match);
  remember(`seen.${match.id}`, testimony);
}

export function witnessSeed(id: string, ply: number, clientSeed: string): void {
  const testimony = testimonyOf(id);
  if (testimony) remember(`seen.${id}`, { ...testimony, clientSeeds: { [ply]: clientSeed, ...testimony.clientSeeds } });
}
