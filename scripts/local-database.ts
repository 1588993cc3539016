import { runTool, stop } from "./tools.ts";

/** The database that `npm run dev` and `wrangler dev` share, in .wrangler/state. */
export function migrateLocally(): void {
  const { status, stdout, stderr } = runTool("wrangler", ["d1", "migrations", "apply", "DB", "--local"]);
  if (status !== 0)
    stop(`${stdout}${stderr}\nThe local database could not be migrated. Delete .wrangler/state to start afresh.`);
}
