import { join } from "node:path";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { migrate } from "../../cli/serve/database.ts";
import { runtimeOptions } from "../../cli/serve/runtime.ts";
import { scratchFolder } from "./server.ts";

/** Serves probed-worker.ts as `parlour serve` would serve the Worker. */
export async function serveProbed({ data = scratchFolder(), rateLimit = false } = {}) {
  const modulesRoot = scratchFolder();
  const path = join(modulesRoot, "worker.js");
  await build({ entryPoints: ["test/support/probed-worker.ts"], outfile: path, bundle: true, format: "esm" });
  let output = "";
  const runtime = new Miniflare({
    ...runtimeOptions(process.cwd(), { data, rateLimit }),
    modules: [{ type: "ESModule", path }],
    modulesRoot,
    handleRuntimeStdio(...streams) {
      for (const stream of streams) stream.on("data", (text) => (output += text));
    },
  });
  const url = (await runtime.ready).origin;
  const db = await runtime.getD1Database("DB");
  await migrate(db, "db/migrations");
  const probe = async (name, body = {}) =>
    (await fetch(`${url}/api/probe/${name}`, { method: "POST", body: JSON.stringify(body) })).json();
  return {
    url,
    db,
    output: () => output,
    /** Replaces the last plan. With no argument, all is well again. */
    plan: (plan = {}) => probe("plan", plan),
    /** What `action` gave, and the round trips to D1 that it took. */
    async meter(action) {
      await probe("trips");
      const result = await action();
      const trips = await probe("trips");
      const total = (rows) => trips.reduce((sum, trip) => sum + (trip[rows] ?? 0), 0);
      return { result, trips, read: total("read"), written: total("written") };
    },
    /** Rings a match's alarm while the database fails, and gives the milliseconds until the next, or null. */
    failAlarm: ({ id }) => probe("alarm", { id }),
    cleanUp: async (time) => (await runtime.getWorker()).scheduled({ scheduledTime: new Date(time) }),
    stop: () => runtime.dispose(),
  };
}
