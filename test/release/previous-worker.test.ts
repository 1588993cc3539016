/** A deploy migrates first, so the Worker of the release before goes on writing to the new schema for a while. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { migrate } from "../../cli/serve/database.ts";
import { storageOptions } from "../../cli/serve/runtime.ts";
import { caller, ok } from "../support/client.ts";
import { serveProbed } from "../support/probed-server.ts";
import { scratchFolder } from "../support/server.ts";

const { statements, batches, players } = JSON.parse(readFileSync("test/cases/worker-0.2.0.json", "utf8"));

async function recordedUpTo(migratedAfter) {
  const [data, migrations] = [scratchFolder(), scratchFolder()];
  for (const name of ["0000_start.sql", "0001_repeats_and_offers.sql"])
    cpSync(join("db/migrations", name), join(migrations, name));
  const runtime = new Miniflare(storageOptions(data));
  const db = await runtime.getD1Database("DB");
  const replay = (some) =>
    some.length > 0 && db.batch(some.flat().map(([text, ...values]) => db.prepare(statements[text]).bind(...values)));
  await migrate(db, migrations);
  await replay(batches.slice(0, migratedAfter));
  await migrate(db, "db/migrations");
  await replay(batches.slice(migratedAfter));
  await runtime.dispose();
  return data;
}

const listed = async (client, query) =>
  (await ok(client.get(`/me/matches?limit=100${query}`))).matches.map(({ id }) => id);
const total = (stats) => stats.reduce((sum, { wins, losses, draws }) => sum + wins + losses + draws, 0);

test.each([0, Math.floor(batches.length / 2), batches.length])(
  "migrated after %i of its writes, scores and history are what that Worker gave, and each open match counts once",
  async (migratedAfter) => {
    const server = await serveProbed({ data: await recordedUpTo(migratedAfter) });
    onTestFinished(() => server.stop());
    const clients = players.map(({ token }) => caller(server.url, token));
    const shownTo = async (client) => ({
      token: client.token,
      stats: (await ok(client.get("/me"))).stats,
      history: await listed(client, ""),
      open: await listed(client, "&status=open"),
    });
    expect(await Promise.all(clients.map(shownTo))).toEqual(players);
    const strays =
      "select count(*) n from seats where player_id not in (select id from players) or match_id not in (select id from matches)";
    expect(await server.db.prepare(strays).first("n")).toBe(0);

    const [first] = clients;
    const ends = [];
    for (const id of players[0].open) ends.push((await ok(first.post(`/matches/${id}/resign`))).result.reason);
    const { stats, open } = await shownTo(first);
    expect([total(stats), open]).toEqual([
      total(players[0].stats) + ends.filter((end) => end === "resigned").length,
      [],
    ]);
    // Or that Worker would count them again.
    const untallied =
      "select count(*) n from matches where status = 'finished' and coalesce(untallied0, untallied1) is not null";
    expect(await server.db.prepare(untallied).first("n")).toBe(0);
  },
);
