import { type Cursor, readLogs, readMatchesOf, type StoredMatch } from "../../db/match-reads.ts";
import { Problem } from "../problem.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { MatchSummary } from "./match.ts";
import { present, seatOf, summarise } from "./present.ts";
import { type MatchRecord, RECORD_FORMAT } from "./record.ts";
import { type Services, visitMatch } from "./store.ts";

const EXPORT_MATCHES = 25;
const EXPORT_BYTES = 1024 * 1024;

/** Adds a field whose value is JSON already. A long log would take more CPU to parse than a request has. */
export function withRawField(object: object, name: string, json: string): string {
  return `${JSON.stringify(object).slice(0, -1)},"${name}":${json}}`;
}

function recordJson(match: StoredMatch, log: string): string {
  const { game, options, commitment, result } = present(match, null, 0);
  const head: Omit<MatchRecord, "moves"> = {
    format: RECORD_FORMAT,
    game,
    options,
    commitment,
    seed: match.seed,
    ...(match.ending && { ending: match.ending }),
    result,
  };
  return withRawField(head, "moves", `[${log.slice(1)}]`);
}

/** A record names nobody: its result speaks of "Player 1" and "Player 2". */
function anonymous(match: StoredMatch): StoredMatch {
  const [first, second] = [1, 2].map((number) => ({ name: `Player ${number}`, avatar: null }));
  return { ...match, occupants: [first ?? null, second ?? null] };
}

export async function readRecord(services: Services, id: string, tokenHash: string | null): Promise<string> {
  const { match } = await visitMatch(services, id, tokenHash);
  if (match.status !== "finished") {
    throw new Problem("match_not_over", "The record holds the seed, so it is shown only when the match is over.");
  }
  return recordJson(anonymous(match), (await readLogs(services.db, [id])).get(id) ?? "");
}

function cursorAfter(page: StoredMatch[], found: StoredMatch[]): string | null {
  const last = page.at(-1);
  return last && found.length > page.length ? `${last.createdAt}.${last.id}` : null;
}

export function parseCursor(text: string): Cursor | Refusal {
  const [, createdAt, id] = /^(\d{1,15})\.(\w{1,64})$/.exec(text) ?? [];
  return id === undefined
    ? refuse("Give the nextCursor of the page before, unchanged.")
    : { createdAt: Number(createdAt), id };
}

export async function listMatches(
  { db, now }: Services,
  playerId: string,
  request: { before: Cursor | null; limit: number; openOnly: boolean },
): Promise<{ matches: MatchSummary[]; nextCursor: string | null }> {
  const found = await readMatchesOf(db, playerId, { ...request, limit: request.limit + 1 });
  const page = found.slice(0, request.limit);
  return {
    matches: page.map((match) => summarise(present(match, seatOf(match, playerId), now()))),
    nextCursor: cursorAfter(page, found),
  };
}

/** A page of the player's matches as a JSON array, each finished one with its record. */
export async function exportMatches(
  { db, now }: Services,
  playerId: string,
  before: Cursor | null,
): Promise<{ json: string; nextCursor: string | null }> {
  const found = await readMatchesOf(db, playerId, { before, limit: EXPORT_MATCHES + 1, openOnly: false });
  const page: StoredMatch[] = [];
  let bytes = 0;
  for (const match of found.slice(0, EXPORT_MATCHES)) {
    bytes += match.logBytes;
    if (bytes > EXPORT_BYTES && page.length > 0) break;
    page.push(match);
  }
  const logs = await readLogs(
    db,
    page.filter(({ status }) => status === "finished").map(({ id }) => id),
  );
  const entries = page.map((match) => {
    const log = logs.get(match.id);
    const record = log === undefined ? "null" : recordJson(anonymous(match), log);
    return withRawField(present(match, seatOf(match, playerId), now()), "record", record);
  });
  return { json: `[${entries.join(",")}]`, nextCursor: cursorAfter(page, found) };
}
