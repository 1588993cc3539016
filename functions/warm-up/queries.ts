import { connect } from "../../db/connection.ts";
import { readMatch, readMatchesOf, type StoredMatch } from "../../db/match-reads.ts";
import { insertMatch, swapMatch } from "../../db/match-writes.ts";
import { insertPlayer, readPlayer } from "../../db/players.ts";
import { readTallies } from "../../db/tallies.ts";

const NO_ROWS = { results: [] };
const STATEMENT = {
  bind: (): unknown => STATEMENT,
  run: async (): Promise<unknown> => NO_ROWS,
  raw: async (): Promise<unknown> => [],
};

/** Takes any query and drops it, so drizzle does its work without I/O. */
const NOWHERE = {
  prepare: (): unknown => STATEMENT,
  batch: async (statements: unknown[]): Promise<unknown> => statements.map(() => NO_ROWS),
} as unknown as D1Database;

export async function buildQueries(match: StoredMatch): Promise<void> {
  const db = connect(NOWHERE);
  await insertPlayer(db, { id: "", tokenHash: "", name: "", avatarId: null, createdAt: 0 });
  await readPlayer(db, "");
  await insertMatch(db, match, "", "");
  await readMatch(db, match.id);
  await swapMatch(db, { ...match, tokenHash: "" }, match, "");
  await readMatchesOf(db, "", { before: null, limit: 1, openOnly: true });
  await readTallies(db, "");
}
