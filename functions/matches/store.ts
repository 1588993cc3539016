/** Reading a match for a caller, and changing it so that each change happens once or not at all. */
import { type Database, isWorthRetrying, StorageError, WRITE_ATTEMPTS } from "../../db/connection.ts";
import { readMatch, type StoredMatch } from "../../db/match-reads.ts";
import { swapMatch } from "../../db/match-writes.ts";
import type { Seat } from "../games/game.ts";
import { Problem, unknownToken } from "../problem.ts";
import { randomId } from "../secrets.ts";
import { type Change, timeOut } from "./advance.ts";
import { gameOf, seatOf } from "./present.ts";

export interface Notice {
  id: string;
  version: number;
  deadline: number | null;
}

export interface Services {
  db: Database;
  now(): number;
  /** Tells whoever is watching. It neither waits nor fails. */
  announce(notice: Notice): void;
}

export interface Visit {
  match: StoredMatch;
  callerId: string | null;
  seat: Seat | null;
}

const TAG_LENGTH = 8;
const TAGS_KEPT = 16;
/** Each round is two queries, of the 50 that a request may make. */
const RACES = 20;

/** Whether the change is stored. An error from the database leaves that open, so the row is read back. */
async function write(db: Database, { match, appended, seating }: Change): Promise<{ live: boolean } | null> {
  const tag = match.writes.slice(-TAG_LENGTH);
  for (let attempt = 1; ; attempt++) {
    let failure: unknown;
    try {
      const swapped = await swapMatch(db, match, appended, seating);
      // A miss after an error may be that earlier write, landing late.
      if (swapped || attempt === 1) return swapped;
    } catch (error) {
      if (!isWorthRetrying(error)) throw error;
      failure = error;
    }
    const stored = (await readMatch(db, match.id))?.match;
    if (!stored) return null;
    if (stored.writes.includes(tag)) return stored;
    if (stored.version >= match.version + TAGS_KEPT) throw new StorageError(false);
    if (stored.version >= match.version) return null;
    if (attempt >= WRITE_ATTEMPTS) throw failure ?? new StorageError(false);
  }
}

/** The match as it is now stored, or null if another change got there first. */
async function commit(services: Services, change: Change<StoredMatch>): Promise<StoredMatch | null> {
  const match: StoredMatch = {
    ...change.match,
    ...change.seating,
    version: change.match.version + 1,
    writes: (change.match.writes + randomId(TAG_LENGTH)).slice(-TAG_LENGTH * TAGS_KEPT),
    updatedAt: services.now(),
  };
  const written = await write(services.db, { ...change, match });
  if (written?.live) services.announce(match);
  return written && match;
}

/**
 * Reads the match, asks `decide` for a change, and stores it; if another change wins the race, starts again. A clock
 * that has run out is settled first, so nothing depends on the alarm having rung.
 */
export async function changeMatch(
  services: Services,
  id: string,
  tokenHash: string | null,
  decide: (visit: Visit) => Change<StoredMatch> | null,
): Promise<Visit> {
  for (let race = 0; race < RACES; race++) {
    const found = await readMatch(services.db, id, tokenHash);
    if (!found) throw new Problem("not_found", "There is no such match. It may have been an invitation that expired.");
    const { match, callerId } = found;
    if (tokenHash !== null && callerId === null) throw unknownToken();
    if (match.deadline !== null && match.deadline <= services.now()) {
      await commit(services, timeOut(gameOf(match), match));
      continue;
    }
    const change = decide({ match, callerId, seat: seatOf(match, callerId) });
    const stored = change ? await commit(services, change) : match;
    if (stored) return { match: stored, callerId, seat: seatOf(stored, callerId) };
  }
  throw new Problem(
    "unavailable",
    "Too many moves reached this match at once, and this one was not played. Send it again.",
  );
}

export function visitMatch(services: Services, id: string, tokenHash: string | null): Promise<Visit> {
  return changeMatch(services, id, tokenHash, () => null);
}
