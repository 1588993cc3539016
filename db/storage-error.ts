import { OUTAGES, type Outage } from "../core/contract/problem.ts";

type Kind =
  Outage | "overloaded" | "connection_lost" | "reset" | "transient" | "constraint" | "not_migrated" | "unknown";

/** By D1's own words. */
const KINDS: readonly (readonly [RegExp, Kind])[] = [
  [/daily row write limit/i, "daily_writes"],
  [/daily row read limit/i, "daily_reads"],
  [/exceeded.*(maximum DB size|storage limit)/i, "database_full"],
  [/SQLITE_FULL/, "disk_full"],
  [/overloaded/i, "overloaded"],
  [/connection lost/i, "connection_lost"],
  [/\breset\b/i, "reset"],
  [/transient/i, "transient"],
  [/SQLITE_CONSTRAINT/, "constraint"],
  [/no such (table|column)|has no column/i, "not_migrated"],
];

/** A failed query, without drizzle's message, which holds the bound seeds, fleets and token hashes. */
export class StorageError extends Error {
  override readonly name: string = "StorageError";

  constructor(readonly kind: Kind = "unknown") {
    super(`The database did not answer (${kind}).`);
  }

  static from(error: unknown): StorageError {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    return new StorageError(KINDS.find(([words]) => cause instanceof Error && words.test(cause.message))?.[1]);
  }

  get outage(): Outage | undefined {
    return OUTAGES.find((outage) => outage === this.kind);
  }
}
