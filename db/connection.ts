import { eq } from "drizzle-orm";
import type { BatchItem, BatchResponse } from "drizzle-orm/batch";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { logPages, players } from "./schema.ts";
import { StorageError } from "./storage-error.ts";

export type Database = DrizzleD1Database;

export const WRITE_ATTEMPTS = 3;
/** More than any move adds. */
const TRIAL_BYTES = 64 * 1024;

/** This isolate has met an outage, and has not seen it end. */
let outageSuspected = false;

/** Makes something once for each owner, such as a prepared statement for each connection. */
export function oncePer<Owner extends object, Made>(make: (owner: Owner) => Made): (owner: Owner) => Made {
  const made = new WeakMap<Owner, Made>();
  return (owner) => {
    if (!made.has(owner)) made.set(owner, make(owner));
    return made.get(owner) as Made;
  };
}

export const connect: (binding: D1Database) => Database = oncePer((binding: D1Database) => drizzle(binding));

/** Every query goes through here, so that no error of drizzle's gets out. */
export async function query<Answer>(run: () => PromiseLike<Answer>): Promise<Answer> {
  try {
    return await run();
  } catch (error) {
    const fault = StorageError.from(error);
    if (fault.outage) outageSuspected = true;
    throw fault;
  }
}

export function isWorthRetrying(error: unknown): boolean {
  return error instanceof StorageError && error.kind !== "overloaded" && !error.outage;
}

/** For a write that leaves the same rows however often it runs. */
export async function retryable<Answer>(run: () => Promise<Answer>): Promise<Answer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await run();
    } catch (error) {
      if (attempt === WRITE_ATTEMPTS || !isWorthRetrying(error)) throw error;
    }
  }
}

export function retryableQuery<Answer>(run: () => PromiseLike<Answer>): Promise<Answer> {
  return retryable(() => query(run));
}

/** Runs the statements as one atomic batch, and gives the answer to `main`. */
export async function batchAround<Main extends BatchItem<"sqlite">>(
  db: Database,
  before: readonly BatchItem<"sqlite">[],
  main: Main,
  after: readonly BatchItem<"sqlite">[] = [],
): Promise<BatchResponse<[Main]>[0]> {
  const answers = await db.batch([...before, main, ...after] as [BatchItem<"sqlite">]);
  return answers[before.length];
}

/**
 * Reads and writes, on real tables. The write changes no row, so that asking costs none of the day's. Only a real one
 * shows that a full database has room again, so that is tried once an outage has been met.
 */
export async function checkStorage(db: Database): Promise<void> {
  const read = db.select({ id: players.id }).from(players).where(eq(players.id, ""));
  const remove = db.delete(logPages).where(eq(logPages.matchId, ""));
  if (!outageSuspected) return void (await query(() => db.batch([read, remove])));
  const trial = db.insert(logPages).values({ matchId: "", firstByte: 0, log: " ".repeat(TRIAL_BYTES) });
  await query(() => db.batch([read, trial, remove]));
  outageSuspected = false;
}
