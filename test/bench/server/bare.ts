/** The platform's floor: one D1 read and one compare-and-swap write, with no framework, assets or rules. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { scratchFolder } from "../../support/server.ts";
import { timedCall } from "./http.ts";

const SCRIPT = `export default {
  async fetch(request, { DB }) {
    const { id } = await request.json();
    const row = await DB.prepare("SELECT version, state FROM counters WHERE id = ?").bind(id).first();
    const { meta } = await DB.prepare("UPDATE counters SET version = version + 1, state = ? WHERE id = ? AND version = ?")
      .bind(String(row.version), id, row.version)
      .run();
    return Response.json({ version: row.version + 1 }, { status: meta.changes === 1 ? 200 : 409 });
  },
};`;

export async function startBare(clients) {
  const { compatibilityDate } = JSON.parse(readFileSync("dist/server/settings.json", "utf8"));
  const runtime = new Miniflare({
    modules: true,
    script: SCRIPT,
    compatibilityDate,
    d1Databases: ["DB"],
    defaultPersistRoot: scratchFolder(),
    cf: false,
  });
  const url = await runtime.ready;
  const db = await runtime.getD1Database("DB");
  await db.exec("CREATE TABLE counters(id INTEGER PRIMARY KEY, version INTEGER, state TEXT)");
  const outfile = join(scratchFolder(), "gateway.mjs");
  await build({
    entryPoints: ["test/bench/server/gateway-process.ts"],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
  });
  const gateway = fork(outfile, [url.origin], { execArgv: [] });
  const [port] = await once(gateway, "message");
  for (let id = 0; id < clients; id++) await db.prepare("INSERT INTO counters VALUES (?, 0, '')").bind(id).run();
  const moversAt = (address) =>
    Array.from({ length: clients }, (_, id) => ({
      prepare() {},
      move: async () => (await timedCall(address, "POST", "none", { id })).milliseconds,
    }));
  const stop = () => {
    gateway.disconnect();
    return runtime.dispose();
  };
  return { gated: moversAt(`http://127.0.0.1:${port}/`), direct: moversAt(url), stop };
}
