/** D1 has no transactions to hold a row, so each write names what it was decided on, and does nothing if that has changed. */
import { type SQL, sql } from "drizzle-orm";
import { matches, players } from "./schema.ts";

export interface Basis {
  id: string;
  oldVersion: number;
  /** The tags are compared too, as a restored database can reach the same version by other moves. */
  oldWrites: string;
  /** Of the caller, if the write is theirs. */
  tokenHash: string | null;
}

/** `field` gives the SQL for each part of the basis. */
export function stillHolds(field: (name: keyof Basis) => unknown): SQL {
  const tokenWorks = sql`exists (select 1 from ${players} p where p.token_hash = ${field("tokenHash")})`;
  return sql`${matches.id} = ${field("id")} and ${matches.version} = ${field("oldVersion")}
    and ${matches.writes} = ${field("oldWrites")} and (${field("tokenHash")} is null or ${tokenWorks})`;
}

/** A list as a table, in one parameter: a statement may have only 100, and a request only 50 statements. */
export function itemsOf(list: readonly object[]): SQL {
  return sql`json_each(${JSON.stringify(list)}) item`;
}

/** A field of the item in hand. */
export function item(name: string): SQL {
  return sql.raw(`(item.value ->> '${name}')`);
}
