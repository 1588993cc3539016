import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { caller, friends, newPlayer, ok } from "../support/client.ts";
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
    "SIGKILL to the runtime's own process",
    (server) =>
      process.kill(processesOf(server).find(({ id, name }) => id !== server.pid && /node/.test(name)).id, "SIGKILL"),
  ],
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

test("a suspended server keeps its folder", async () => {
  const first = await started();
  process.kill(-first.pid, "SIGSTOP");
  const said = refusal("--data", first.data);
  process.kill(-first.pid, "SIGCONT");
  expect(said).toMatch(new RegExp(`^1 Parlour is already running.*suspended.*process ${first.pid}`, "s"));
  await ok(caller(first.url).get("/health"));
});

test("nothing that a crash or a full disk leaves behind stops the next start", async () => {
  for (const note of ["", JSON.stringify({ url: "http://127.0.0.1:1", pid: process.pid })]) {
    const data = scratchFolder();
    writeFileSync(join(data, "starting"), "");
    writeFileSync(join(data, "server.json"), note);
    mkdirSync(join(data, "server.lock"));
    await ok(caller((await started({ data })).url).get("/health"));
  }
});

test.each([
  ["is no database", (bytes) => bytes.fill(7)],
  ["is cut short", (bytes) => bytes.subarray(0, 100)],
])("a file that %s is called damaged, and left as it is", async (_name, damage) => {
  const server = await started();
  await server.stop();
  const folder = join(server.data, "v3/d1/miniflare-D1DatabaseObject");
  const file = join(
    folder,
    readdirSync(folder).find((name) => /^[\da-f]+\.sqlite$/.test(name)),
  );
  rmSync(`${file}-wal`, { force: true });
  const damaged = damage(readFileSync(file));
  writeFileSync(file, damaged);
  expect(refusal("--data", server.data)).toMatch(/^1 The database in \S+ is damaged\. Keep that folder[^\n]*\n$/);
  expect(readFileSync(file)).toEqual(damaged);
});

test("a full disk is named, to players and to the host, and play goes on once there is room", async ({ skip }) => {
  const disk = scratchFolder();
  skip(
    spawnSync("mount", ["-t", "tmpfs", "-o", "size=4m", "tmpfs", disk]).status !== 0,
    "only root can make a small disk",
  );
  onTestFinished(() => execFileSync("umount", ["--lazy", disk]));
  const fill = () => expect(() => writeFileSync(join(disk, "filler"), Buffer.alloc(2 ** 23))).toThrow(/ENOSPC/);
  const server = await started({ data: join(disk, "data") });
  const player = await newPlayer(server.url);
  const match = await player.start({ game: "craps" });
  fill();
  for (const answer of [await player.post("/matches", { game: "nim" }), await player.get("/health")])
    expect(answer.body).toMatchObject({
      status: 503,
      cause: "disk_full",
      detail: expect.stringMatching(/disk is full/),
    });
  await expect.poll(server.output, PATIENTLY).toMatch(/The disk that holds \S+ is full/);
  rmSync(join(disk, "filler"));
  await expect.poll(async () => (await player.get("/health")).status, PATIENTLY).toBe(200);
  expect((await player.move(match, "roll")).plies).toBe(1);

  await server.stop();
  fill();
  expect(refusal("--data", server.data)).toMatch(/^1 The disk that holds \S+ is full\. Free some space[^\n]*\n$/);
});

test("a clock that ran out while the server was stopped starts afresh, and a long one runs on", async () => {
  const data = scratchFolder();
  const before = await serveProbed({ data });
  const HOUR = 3_600_000;
  const clocks = [];
  for (const left of [-1000, 20_000, HOUR]) {
    const { host, match } = await friends(before.url, { game: "nim", secondsPerMove: 86_400 });
    await before.db
      .prepare("update matches set deadline = ? where id = ?")
      .bind(Date.now() + left, match.id)
      .run();
    clocks.push([host.token, match.id]);
  }
  await before.stop();
  const { url } = await started({ data });
  const [expired, short, long] = await Promise.all(
    clocks.map(([token, id]) => ok(caller(url, token).get(`/matches/${id}`))),
  );
  expect(expired.millisecondsLeft).toBeGreaterThan(23 * HOUR);
  expect(short.millisecondsLeft).toBeGreaterThan(20_000);
  expect(long.millisecondsLeft).toBeLessThan(HOUR);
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
