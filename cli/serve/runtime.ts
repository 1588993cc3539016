import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { D1Database } from "@cloudflare/workers-types";
import type { MiniflareOptions, WorkerOptions } from "miniflare";
import { CommandError } from "../command-error.ts";

export interface ServerSettings {
  host: string;
  port: number;
  data: string;
  rateLimit: boolean;
}

/** Runs the built Worker with wrangler.toml's bindings, and stores data as `wrangler dev --persist-to` does. */
export function runtimeOptions(
  packageFolder: string,
  { host, port, data, rateLimit }: ServerSettings,
): MiniflareOptions {
  const built = join(packageFolder, "dist");
  const { ratelimits, assets, ...settings }: WorkerOptions = JSON.parse(
    readFileSync(join(built, "server/settings.json"), "utf8"),
  );
  return {
    ...settings,
    name: "parlour",
    modules: [{ type: "ESModule", path: join(built, "server/index.js") }],
    modulesRoot: join(built, "server"),
    assets: { ...assets, directory: join(built, "web") },
    // Straight to the Worker: the local stand-in for Cloudflare's asset router would add a fifth to each move.
    routes: assets?.routerConfig?.static_routing?.user_worker.map((path: string) => `*${path}`),
    ratelimits: rateLimit ? ratelimits : undefined,
    host,
    port,
    defaultPersistRoot: join(data, "v3"),
    // Otherwise it asks Cloudflare for a sample of request properties.
    cf: false,
  };
}

/** Keeps its books in wrangler's own table, so that either can migrate the same database. */
export async function migrate(db: D1Database, folder: string): Promise<void> {
  await db
    .prepare(
      "CREATE TABLE IF NOT EXISTS d1_migrations(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)",
    )
    .run();
  const applied = (await db.prepare("SELECT name FROM d1_migrations").raw<[string]>()).flat();
  const known = readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort();
  if (applied.some((name) => !known.includes(name))) {
    throw new CommandError("This data was written by a newer Parlour. Upgrade, or choose another folder with --data.");
  }
  for (const name of known.filter((each) => !applied.includes(each))) {
    const statements = readFileSync(join(folder, name), "utf8").split("--> statement-breakpoint");
    await db.batch([
      ...statements.map((text) => db.prepare(text)),
      db.prepare("INSERT INTO d1_migrations(name) VALUES (?)").bind(name),
    ]);
  }
}
