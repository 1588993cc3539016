import { cpSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { migrate } from "../../cli/serve/database.ts";
import { storageOptions } from "../../cli/serve/runtime.ts";
import { checkRecord } from "../../core/match/read-record.ts";
import { caller, friends, newPlayer, ok } from "../support/client.ts";
import { CHARACTER } from "../support/openapi.ts";
import { serveProbed } from "../support/probed-server.ts";
import { scratchFolder } from "../support/server.ts";

/** A data folder at migration 0000, with a server's rows as far as its columns go. */
async function copyAsFirstRelease({ db: source }) {
  const [data, migrations] = [scratchFolder(), scratchFolder()];
  cpSync("db/migrations/0000_start.sql", join(migrations, "0000_start.sql"));
  const runtime = new Miniflare(storageOptions(data));
  const db = await runtime.getD1Database("DB");
  await migrate(db, migrations);
  for (const table of ["players", "characters", "matches", "log_pages", "tallies"]) {
    const columns = (await db.prepare(`select name from pragma_table_info('${table}')`).raw()).flat();
    for (const row of await source.prepare(`select ${columns} from ${table}`).raw())
      await db
        .prepare(`insert into ${table} values (${columns.map(() => "?")})`)
        .bind(...row)
        .run();
  }
  await runtime.dispose();
  return data;
}

test("0001 removes what has no owner, and finds whom each open rematch is for", async () => {
  const before = await serveProbed();
  onTestFinished(() => before.stop());
  const [ghost, kept] = [await newPlayer(before.url), await newPlayer(before.url)];
  for (const player of [ghost, kept]) await ok(player.post("/characters", CHARACTER));
  const gone = [await ghost.start({ game: "craps" }), await ghost.start({ game: "nim", opponent: "friend" })];
  const shared = [];
  for (const first of ["me", "opponent"])
    shared.push(await kept.join(await ghost.start({ game: "nim", opponent: "friend", first })));
  const { host, guest, match } = await friends(before.url, { game: "nim" });
  await host.resign(match);
  const offer = await ok(host.post(`/matches/${match.id}/rematch`));
  await before.db.prepare("delete from players where id = ?").bind(ghost.id).run();

  const after = await serveProbed({ data: await copyAsFirstRelease(before) });
  onTestFinished(() => after.stop());
  const get = (player, path) => caller(after.url, player.token).get(path);
  expect(await after.db.prepare("select player_id from characters").raw()).toEqual([[kept.id]]);
  for (const { id } of gone) expect((await get(kept, `/matches/${id}`)).status).toBe(404);
  for (const { id, seat } of shared) {
    const record = await ok(get(kept, `/matches/${id}/record`));
    expect([record.result.winner, record.ending, checkRecord(record).failure]).toEqual([
      seat,
      { type: "resigned", seat: 1 - seat },
      null,
    ]);
  }
  expect(JSON.stringify(await after.db.prepare("select * from matches").raw())).not.toContain(ghost.id);
  expect((await ok(get(guest, "/me/matches"))).offers).toMatchObject([{ id: offer.id }]);
});
