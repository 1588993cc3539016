/** Keeps this browser's testimony of its latest matches. */
import type { Sent } from "../../client/send-move.ts";
import { beginTestimony, noteShown, type Testimony } from "../../client/testimony.ts";
import type { Match } from "../../functions/matches/match.ts";
import type { MatchRecord } from "../../functions/matches/record.ts";
import { recall, remember } from "../ui/storage.ts";

const MATCHES_KEPT = 50;

interface Notes extends Testimony {
  /** By ply: seeds whose answer was lost. Another device may have moved instead, so they can prove but never accuse. */
  unsureSeeds?: Record<number, string>;
}

function notesOn(id: string): Notes | null {
  return recall<Notes>(`seen.${id}`);
}

function witnessed(): string[] {
  return recall<string[]>("seen") ?? [];
}

/** A file does not name its match, so there it is found by its commitment. */
export function testimonyOn({ commitment, moves }: MatchRecord, id?: string): Testimony | null {
  const notes = id
    ? notesOn(id)
    : witnessed()
        .map(notesOn)
        .find((each) => each?.commitment === commitment);
  if (!notes) return null;
  const used = Object.entries(notes.unsureSeeds ?? {}).filter(([ply, seed]) => moves[Number(ply)]?.clientSeed === seed);
  return { ...notes, clientSeeds: { ...Object.fromEntries(used), ...notes.clientSeeds } };
}

function makeRoomFor(id: string): void {
  const ids = [id, ...witnessed()];
  for (const old of ids.splice(MATCHES_KEPT)) remember(`seen.${old}`, null);
  remember("seen", ids);
}

export function witness(match: Match): void {
  const kept = notesOn(match.id);
  const notes = kept ?? beginTestimony(match);
  if (!notes) return;
  if (!kept) makeRoomFor(match.id);
  noteShown(notes, match);
  remember(`seen.${match.id}`, notes);
}

export function witnessSeed({ match: { id }, fate, ply, clientSeed }: Sent): void {
  const notes = notesOn(id);
  if (!notes || fate === "overtaken") return;
  const kind = fate === "played" ? "clientSeeds" : "unsureSeeds";
  remember(`seen.${id}`, { ...notes, [kind]: { [ply]: clientSeed, ...notes[kind] } });
}
