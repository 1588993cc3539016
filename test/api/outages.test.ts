import { afterAll, afterEach, expect, test } from "vitest";
import { caller, friends, newPlayer, ok, problem } from "../support/client.ts";
import { serveProbed } from "../support/probed-server.ts";

const server = await serveProbed();
afterEach(() => server.plan());
afterAll(() => server.stop());

const DAY = 86_400;
const health = () => caller(server.url).get("/health");

test.each([
  [
    "daily_writes",
    "^(insert|update|delete)",
    "Your account has exceeded D1's free tier daily row write limit.",
    /writes.*00:00 UTC, in \d/,
  ],
  [
    "daily_reads",
    "^select",
    "Your account has exceeded D1's free tier daily row read limit.",
    /reads.*00:00 UTC, in \d/,
  ],
  ["database_full", "^(insert|update)", "Exceeded maximum DB size", /database is full.*host makes room/],
])(
  "%s is named, with when it ends, by a move, by /health and in the log",
  async (cause, statements, message, detail) => {
    const player = await newPlayer(server.url);
    const match = await player.start({ game: "craps" });
    await server.plan({ outage: { statements, message } });
    const { result, trips } = await server.meter(() =>
      player.post(`/matches/${match.id}/moves`, { move: "roll", version: 1 }),
    );
    const refused = statements === "^select" ? await player.get("/me") : result;
    expect(trips).toHaveLength(1);
    for (const answer of [refused, await health()]) {
      expect(answer).toMatchObject(problem(503, "unavailable", detail));
      expect(answer.body.cause).toBe(cause);
      const seconds = Number(answer.headers.get("Retry-After"));
      if (cause === "database_full") expect(seconds).toBe(3600);
      else expect((Date.now() / 1000 + seconds + 60) % DAY).toBeLessThan(120);
    }
    await expect.poll(server.output, { timeout: 60_000 }).toContain(`(${cause})`);

    await server.plan();
    await ok(health());
    expect((await server.meter(() => ok(health()))).written).toBe(0);
  },
);

test("an alarm that keeps failing waits longer each time, and gives up", async () => {
  const { host, match } = await friends(server.url, { game: "nim", secondsPerMove: 3600 });
  // The clock reaches the channel just after the answer.
  let pause = null;
  await expect.poll(async () => (pause = await server.failAlarm(match)), { timeout: 60_000 }).not.toBeNull();
  const pauses = [];
  for (; pause !== null && pauses.length < 20; pause = await server.failAlarm(match))
    pauses.push(Math.round(pause / 10_000));
  expect(pauses).toEqual([1, 3, 9, 27, 81, 243]);

  await server.db.prepare("update matches set deadline = 1 where id = ?").bind(match.id).run();
  expect((await host.read(match)).result.reason).toBe("timeout");
});

test("a long record is read a part at a time, in the export too, within a request's 50 queries", async () => {
  const player = await newPlayer(server.url);
  const match = await player.start({ game: "craps" });
  await player.resign(match);
  const page = `,"${"x".repeat(32_765)}"`;
  const pages = 512;
  const fill = `insert into log_pages with recursive n(i) as (select 0 union all select i + 1 from n where i < ${pages - 1})
    select ?1, i * length(?2), ?2 from n`;
  await server.db.prepare(fill).bind(match.id, page).run();
  await server.db
    .prepare("update matches set paged_bytes = ?1, log_bytes = ?1 where id = ?2")
    .bind(2 ** 24, match.id)
    .run();
  for (const read of [() => player.record(match), async () => (await ok(player.get("/me/export"))).matches[0].record]) {
    const { result, trips } = await server.meter(read);
    expect(result.moves).toHaveLength(pages);
    expect(trips.length).toBeLessThan(50);
    expect(Math.max(...trips.map((trip) => trip.read))).toBeLessThan(20);
  }
});

test("a database that was never migrated says what its host must run", async () => {
  await server.plan({ outage: { statements: ".", message: "no such table: players: SQLITE_ERROR" } });
  expect(await caller(server.url).post("/players")).toMatchObject(problem(503, "unavailable", /npm run deploy/));
});
