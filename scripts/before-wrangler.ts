/** Runs before a plain `wrangler dev` or `wrangler deploy`, once the site is built. Neither migrates by itself. */
import { writeFileSync } from "node:fs";
import { readConfig } from "./config.ts";
import { migrateLocally } from "./local-database.ts";
import { compareMigrations, findDatabase, NotLoggedIn } from "./remote-database.ts";
import { stop } from "./tools.ts";

const CONFIG = "dist/database.json";

/** It only reads, as it cannot tell a dry run from a real one. Null if that needs a login. */
function isRemoteReady(): boolean | null {
  const { account_id, d1_databases: [database] = [] } = readConfig();
  if (!database?.database_name) return false;
  try {
    database.database_id ??= findDatabase(database.database_name);
    if (database.database_id === undefined) return false;
    writeFileSync(CONFIG, JSON.stringify({ account_id, d1_databases: [database] }));
    const { pending, unknown } = compareMigrations(CONFIG, database.migrations_dir ?? "migrations");
    return pending.length + unknown.length === 0;
  } catch (error) {
    return error instanceof NotLoggedIn ? null : false;
  }
}

if (process.env.WRANGLER_COMMAND === "dev") migrateLocally();
if (process.env.WRANGLER_COMMAND === "deploy") {
  const isReady = isRemoteReady();
  if (isReady === false)
    stop('The database is not ready for this version. Run "npm run deploy", which migrates it first.');
  if (isReady === null) console.log('To put Parlour online, run "npm run deploy": it sets the database up too.');
}
