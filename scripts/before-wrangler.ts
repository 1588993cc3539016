/** Runs before a plain `wrangler dev` or `wrangler deploy`, once the site is built. Neither migrates by itself. */
import { experimental_readRawConfig } from "wrangler";
import { migrateLocally } from "./local-database.ts";
import { compareMigrations, NotLoggedIn } from "./remote-database.ts";
import { stop } from "./tools.ts";

/** It only reads, as it cannot tell a dry run from a real one. Null if that needs a login. */
function isRemoteReady(): boolean | null {
  const { migrations_dir: folder = "migrations" } =
    experimental_readRawConfig({ config: "wrangler.toml" }).rawConfig.d1_databases?.[0] ?? {};
  try {
    const { pending, unknown } = compareMigrations(["DB", "--config", "wrangler.toml"], folder);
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
