import { eq } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { players } from "./schema.ts";

export type Database = DrizzleD1Database;

/** A failed query, without drizzle's message, which holds the bound seeds, fleets and token hashes. */
export class StorageError extends Error {
  override readonly name: string = "StorageError";

  constructor(readonly overloaded: boolean) {
    super(overloaded ? "The database is overloaded." : "The database did not answer.");
  }
}

export const WRITE_ATTEMPTS = 3;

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
export async function ask<Answer>(query: () => PromiseLike<Answer>): Promise<Answer> {
  try {
    return await query();
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    throw new StorageError(cause instanceof Error && /overloaded/i.test(cause.message));
  }
}

export function isWorthRetrying(error: unknown): boolean {
  return error instanceof StorageError && !error.overloaded;
}

/** For a write that leaves the same rows however often it runs. */
export async function askRepeatably<Answer>(query: () => PromiseLike<Answer>): Promise<Answer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await ask(query);
    } catch (error) {
      if (attempt === WRITE_ATTEMPTS || !isWorthRetrying(error)) throw error;
    }
  }
}

/** Reads from a real table, so that a database that was never migrated does not pass. */
export async function ping(db: Database): Promise<void> {
  await ask(() => db.select({ id: players.id }).from(players).where(eq(players.id, "")));
}
