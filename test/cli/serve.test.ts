import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { caller, newPlayer, ok } from "../support/client.ts";
import { serveProbed } from "../support/probed-server.ts";
import { PARLOUR, scratchFolder, serve } from "../support/server.ts";

const PATIENTLY = { timeout: 60_000 };

async function started(settings) {
  const server = await serve(settings);
  onTestFinished(() => server.stop());
  return server;
}

function refusal(...flags) {
  const args = [PARLOUR, "serve", "--port", "0", "--data", scratchFolder(), ...flags];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", timeout: 120_000 });
  expect(stderr).not.toMatch(/^\s+at /m);
  return `${status} ${stderr}`;
}

/** The living processes of a server's group. */
function processesOf({ pid }) {
  const rows = execFileSync("ps", ["-A", "-o", "pgid=,pid=,stat=,comm="], { encoding: "utf8" }).split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([group, , state]) => Number(group) === pid && !state.startsWith("Z"))
    .map(([, id, , name]) => ({ id: Number(id), name }));
}

test("every confirmed move survives SIGKILL in the middle of play", async () => {
  const first = await started();
  const player = await newPlayer(first.url);
  const matches = await Promise.all([1, 2, 3, 4].map(() => player.start({ game: "craps", options: { games: 100 } })));
  const confirmed = matches.map(() => []);
  const rolling = matches.map(async (match, at) => {
    for (;;) confirmed[at].push((await player.move(match, "roll")).events[0].dice);
  });
  const stopped = Promise.allSettled(rolling);
  await expect.poll(() => confirmed.every(({ length }) => length >= 5), { ...PATIENTLY, interval: 5 }).toBe(true);
  await first.stop("SIGKILL");
  await stopped;

  const again = caller((await started({ data: first.data })).url, player.token);
  for (const [at, { id }] of matches.entries()) {
    await again.post(`/matches/${id}/resign`);
    const { moves } = await ok(again.get(`/matches/${id}/record`));
    expect(moves.slice(0, confirmed[at].length).map(({ events }) => events[0].dice)).toEqual(confirmed[at]);
  }
});

test.each([
  ["Ctrl-C", ({ pid }) => process.kill(-pid, "SIGINT")],
  ["SIGTERM to the command", ({ pid }) => process.kill(pid, "SIGTERM")],
  ["SIGKILL to the command", ({ pid }) => process.kill(pid, "SIGKILL")],
  [
    "the runtime's death",
    (server) => process.kill(processesOf(server).find(({ name }) => /workerd/.test(name)).id, "SIGKILL"),
  ],
])("%s leaves no process behind", async (_name, end) => {
  const server = await started();
  expect(processesOf(server).length).toBeGreaterThan(1);
  end(server);
  await expect.poll(() => processesOf(server), PATIENTLY).toEqual([]);
});

test("a busy port gets a plain message", async () => {
  const taken = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => taken.close());
  await once(taken, "listening");
  expect(refusal("--port", String(taken.address().port))).toMatch(/^1 Port \d+ is already in use/);
});

test("a data folder that will not do gets a plain message", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  expect(refusal("--data", join(file, "data"))).toMatch(/^1 Parlour cannot write to the data folder/);
  expect(refusal("--data", join(scratchFolder(), "node_modules", "data"))).toMatch(/^1 .*inside node_modules/);
  expect(refusal("--data", (await started()).data)).toMatch(/^1 Parlour is already running/);
});

test("of two servers started together on one folder, one runs", async () => {
  const data = scratchFolder();
  const attempts = await Promise.allSettled([started({ data }), started({ data })]);
  expect(attempts.filter(({ reason }) => reason).map(({ reason }) => reason.message)).toEqual([
    expect.stringContaining("already running"),
  ]);
});

test("data from a newer release is left alone", async () => {
  const data = scratchFolder();
  const newer = await serveProbed({ data });
  await newer.db.prepare("insert into d1_migrations(name) values ('9999_future.sql')").run();
  await newer.stop();
  expect(refusal("--data", data)).toMatch(/^1 This data was written by a newer Parlour/);
});

test("bad flags get the usage", () => {
  expect(refusal("--port", "http")).toMatch(/^2 The port "http" is not a number.*Usage: parlour serve/s);
  expect(refusal("--prot", "1")).toMatch(/^2 Unknown option '--prot'.*Usage: parlour serve/s);
});
