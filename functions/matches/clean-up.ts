import type { Database } from "../../db/connection.ts";
import { deleteUnanswered } from "../../db/match-writes.ts";

const INVITATION_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;
const PAGE_SIZE = 50;
/** A deleted invitation is up to eight rows written, so hourly runs spend under two fifths of a free day's writes. */
const PAGES_A_RUN = 4;

export async function removeUnansweredInvitations(db: Database, now: number): Promise<void> {
  for (let page = 0; page < PAGES_A_RUN; page++) {
    if ((await deleteUnanswered(db, now - INVITATION_MILLISECONDS, PAGE_SIZE)) < PAGE_SIZE) return;
  }
}
