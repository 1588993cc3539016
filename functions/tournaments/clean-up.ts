import { readStalled, type StoredEntry } from "../../db/tournament-reads.ts";
import { endUnstarted } from "../../db/tournament-writes.ts";
import { tellTournaments } from "../matches/announce.ts";
import type { Services } from "../services.ts";
import { GRACE_MILLISECONDS } from "./advance.ts";

const OPEN_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;
const PAGE_SIZE = 50;

/** Wakes those whose alarm should have rung by now. */
export function ringStalled(services: Services, entries: readonly StoredEntry[]): void {
  const time = services.now() - GRACE_MILLISECONDS;
  tellTournaments(
    services,
    entries.flatMap(({ tournament: { id, deadline } }) => ((deadline ?? time) < time ? [id] : [])),
  );
}

/** Calls off those that nobody has started, which frees their codes, and wakes any that lost its alarm. */
export async function tendTournaments(services: Services, now: number): Promise<void> {
  await endUnstarted(services.db, now - OPEN_MILLISECONDS, PAGE_SIZE);
  tellTournaments(services, await readStalled(services.db, now - GRACE_MILLISECONDS, PAGE_SIZE));
}
