import { afterAll, afterEach, expect, onTestFinished, test } from "vitest";
import { randomFromNumber } from "../../core/fair/random.ts";
import { caller, newPlayer, ok, problem } from "../support/client.ts";
import { serveProbed } from "../support/probed-server.ts";
import { serve } from "../support/server.ts";
import { CUPS, faultsOfCup, newField, playCup } from "../support/tournament-fault-run.ts";
import { ONE_MOVE, organise } from "../support/tournaments.ts";

const DAY = 24 * 60 * 60 * 1000;
const server = await serveProbed();
afterEach(() => server.plan());
afterAll(() => server.stop());

/** Straight from the database, as a request would do what is due. */
const stored = ({ id }, column) =>
  expect.poll(() => server.db.prepare("select * from tournaments where id = ?").bind(id).first(column), {
    timeout: 30_000,
  });

test("a field of 100 starts each round within D1's limits, and its standings read no match", async () => {
  const cup = await organise(server.url, 100, { ...ONE_MOVE, format: "swiss" });
  const surplus = (await newPlayer(server.url)).post(`${cup.path}/join`, { invite: cup.invite });
  expect(await surplus).toMatchObject(problem(409, "tournament_full", /100 entrants/));
  const statementsOf = ({ trips }) => trips.flatMap(({ statements }) => statements);
  const expectWithinLimits = (metered) => {
    expect(statementsOf(metered).length).toBeLessThanOrEqual(50);
    expect(Math.max(...statementsOf(metered).map(({ values }) => values.length))).toBeLessThanOrEqual(100);
  };
  const started = await server.meter(() => cup.start());
  expectWithinLimits(started);
  expect(started.result.pairings).toHaveLength(50);

  const reading = statementsOf(await server.meter(() => cup.read()));
  expect(reading.map(({ text }) => text).join()).toMatch(/^(?!.*\bmatches\b).*tournaments/s);

  // With no channel, one request settles all 50 clocks and starts the next round.
  await server.plan({ silent: true });
  await server.db.prepare("update matches set deadline = 1 where belongs_to like ?").bind(`%${cup.id}%`).run();
  await server.db.prepare("update tournaments set deadline = 1 where id = ?").bind(cup.id).run();
  const swept = await server.meter(() => cup.read());
  expectWithinLimits(swept);
  expect([swept.result.round, swept.result.pairings.length]).toEqual([2, 100]);
});

test("with nobody looking, clocks run out, rounds follow, and the absent are withdrawn", async () => {
  const cup = await organise(server.url, 3, { house: ["expert"], secondsPerMove: 1, game: "battleship" });
  await cup.start();
  await stored(cup, "status").toBe("finished");
  const { standings, pairings } = await cup.read();
  expect(standings.map(({ status, points }) => [status, points])).toEqual([["in", 3], ...Array(3).fill(["absent", 0])]);
  expect(pairings.filter(({ round }) => round === 3).map(({ matchId }) => matchId)).toEqual([null, null]);
});

test("the computer's levels play each other with nobody looking", async () => {
  const cup = await organise(server.url, 0, { game: "battleship", house: ["easy", "medium", "expert"] });
  await cup.start();
  await stored(cup, "status").toBe("finished");
  expect((await cup.read()).pairings.map(({ reason }) => reason)).toEqual(Array(3).fill("fleet_sunk"));
});

test("the last result starts the next round though every channel is dead", async () => {
  await server.plan({ silent: true });
  const cup = await organise(server.url, 3, ONE_MOVE);
  const [{ matchId, players }] = (await cup.start()).pairings;
  await cup.entrant(players[0]).move({ id: matchId }, "1");
  await stored(cup, "stage_count").toBe(2);
});

test("the clean-up calls off a tournament that nobody started in 30 days", async () => {
  const cup = await organise(server.url, 1);
  await server.cleanUp(Date.now() + 29 * DAY);
  expect((await cup.read()).status).toBe("open");
  await server.cleanUp(Date.now() + 31 * DAY);
  expect(await cup.read()).toMatchObject({ status: "finished", round: 0 });
});

test("guessing codes is rate limited", async () => {
  const limited = await serve({ rateLimit: true });
  onTestFinished(() => limited.stop());
  const guesses = [];
  // The limiter's window may turn over once meanwhile.
  while (guesses.at(-1)?.status !== 429 && guesses.length <= 201)
    guesses.push(await caller(limited.url).get("/tournament-codes/AAA-AAA"));
  expect(guesses[99].status).toBe(404);
  expect(guesses.at(-1)).toMatchObject(problem(429, "rate_limited", /tournament codes/));
});

test("tournaments come through SIGKILL whole", async () => {
  let running = await serve();
  onTestFinished(() => running.stop());
  const fields = await Promise.all(CUPS.map(() => newField(running.url)));
  const house = await organise(running.url, 0, { game: "battleship", house: ["easy", "medium"] });
  await house.start();
  const playing = Promise.all(CUPS.map((request, at) => playCup(fields[at], request, "key", randomFromNumber(at))));
  const played = async () => (await ok(fields[0][1].get("/me/matches"))).matches.length;
  for (const matches of [1, 2, 4]) {
    await expect.poll(played, { timeout: 30_000 }).toBeGreaterThanOrEqual(matches);
    await running.stop("SIGKILL");
    running = await serve({ data: running.data, port: running.port });
  }
  const broken = [];
  for (const cup of await playing) for await (const fault of faultsOfCup(cup)) broken.push(fault);
  expect(broken).toEqual([]);
  expect((await house.until(({ status }) => status === "finished")).pairings).toMatchObject([{ reason: "fleet_sunk" }]);
});
