/** What a whole request costs the built Worker in workerd when it is the isolate's first, as on a quiet site it often is. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { migrate } from "../../cli/serve/database.ts";
import { runtimeOptions } from "../../cli/serve/runtime.ts";
import { newPlayer, ok } from "../support/client.ts";
import { scratchFolder } from "../support/server.ts";
import { REQUESTS } from "./first-request/requests.ts";
import { quick } from "./support/call-cost.ts";
import { percentile } from "./support/figures.ts";

const SAMPLES = quick ? 3 : 9;

const served = runtimeOptions(process.cwd(), { data: scratchFolder(), rateLimit: false });
const timer = {
  type: "ESModule",
  path: join(served.modulesRoot, "timed-worker.js"),
  contents: readFileSync("test/bench/first-request/timed-worker.js", "utf8"),
};
const options = { ...served, modules: [timer, ...served.modules] };
const runtime = new Miniflare(options);

async function busyMilliseconds(request) {
  await ok(request);
  return Number((await request).headers.get("Busy-Milliseconds"));
}

try {
  const { origin, port } = await runtime.ready;
  await migrate(await runtime.getD1Database("DB"), "db/migrations");
  const table = {};
  for (const [name, prepare] of Object.entries(REQUESTS)) {
    const times = [];
    for (let sample = 0; sample < SAMPLES; sample++) {
      const send = await prepare(await newPlayer(origin), sample);
      // This starts a new workerd on the same database.
      await runtime.setOptions({ ...options, port: Number(port) });
      times.push(await busyMilliseconds(send()));
    }
    table[name] = { median: percentile(times, 0.5), worst: percentile(times, 1) };
  }
  console.log(`Milliseconds for an isolate's first request, less its waits for D1 (${SAMPLES} isolates each):`);
  console.table(table);
} finally {
  await runtime.dispose();
}
