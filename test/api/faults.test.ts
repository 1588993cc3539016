import { afterAll, afterEach, describe, expect, test } from "vitest";
import { caller, friends, newPlayer, ok, problem } from "../support/client.ts";
import { runWithFaults } from "../support/fault-run.ts";
import { serveProbed } from "../support/probed-server.ts";

const server = await serveProbed({ triggers: false });
afterEach(() => server.plan());
afterAll(() => server.stop());

async function seated() {
  const player = await newPlayer(server.url);
  const match = await player.start({ game: "craps", options: { games: 100 } });
  const roll = (extra = {}) => player.post(`/matches/${match.id}/moves`, { move: "roll", ...extra });
  return { player, match, roll };
}

describe.each([{ version: 1 }, {}])("a move sent with %j", (extra) => {
  test.each(["before", "after", "late", "slow", "before after", "late before"])(
    "plays once through the faults: %s",
    async (faults) => {
      const { player, match, roll } = await seated();
      await server.plan({ script: faults.split(" ") });
      const answer = await ok(roll(extra));
      expect(answer).toMatchObject({ version: 2, plies: 1 });
      await player.resign(match);
      const { moves } = await player.record(match);
      expect(moves.map(({ events }) => events[0].dice)).toEqual([answer.events[0].dice]);
    },
  );

  test.each([
    [["overloaded"], 1, "3"],
    [["before", "before", "before"], 3, "1"],
  ])("gives up on %j with 503, having changed nothing", async (script, writes, retryAfter) => {
    const { player, match, roll } = await seated();
    await server.plan({ script });
    const { result, trips } = await server.meter(() => roll(extra));
    expect(result).toMatchObject(problem(503, "unavailable", /Try again/));
    expect(result.headers.get("Retry-After")).toBe(retryAfter);
    expect(trips.filter(({ fault }) => fault)).toHaveLength(writes);
    expect(await player.read(match)).toEqual(match);
  });
});

test("other writes that commit and then report an error happen once", async () => {
  const twice = async (action) => {
    await server.plan({ script: ["after"] });
    return action();
  };
  const player = await twice(() => newPlayer(server.url));
  const match = await twice(() => player.start({ game: "nim" }));
  await twice(() => player.resign(match));
  await twice(() => player.start({ game: "nim" }));
  await twice(() => ok(player.post("/characters", { studentId: 7, name: "Ada", kind: "human", health: 1, legs: 2 })));
  const { token } = await twice(() => ok(player.post("/me/token")));
  const { player: profile, characters, matches } = await ok(caller(server.url, token).get("/me/export"));
  expect([characters.length, matches.length]).toEqual([1, 2]);
  expect(profile.stats).toMatchObject([{ wins: 0, losses: 1 }]);
});

test("health fails while the database does", async () => {
  await server.plan({ rates: { before: 1 } });
  expect(await caller(server.url).get("/health")).toMatchObject(problem(503, "unavailable"));
});

test("a dead channel fails no move, and strands nobody who waits", async () => {
  const { host, guest, match } = await friends(server.url, { game: "nim" });
  await server.plan({ silent: true });
  const waiting = ok(guest.get(`/matches/${match.id}?after=${match.version}`));
  expect((await host.move(match, "take 1")).view.piles).toEqual(["20"]);
  let seen = await waiting;
  if (seen.version === match.version) seen = await ok(guest.get(`/matches/${match.id}?after=${match.version}`));
  expect(seen.view.piles).toEqual(["20"]);
});

test("a clock is enforced even if its alarm never rings", async () => {
  await server.plan({ silent: true });
  const { host, match } = await friends(server.url, { game: "nim", secondsPerMove: 3600 });
  await server.db.prepare("update matches set deadline = 1 where id = ?").bind(match.id).run();
  expect(await host.post(`/matches/${match.id}/moves`, { move: "1" })).toMatchObject(problem(409, "match_over"));
  expect((await host.read(match)).result).toMatchObject({ winner: 1, reason: "timeout" });
});

test("no token, seed, fleet or SQL reaches a log or an error", async () => {
  const player = await newPlayer(server.url);
  const match = await player.start({ game: "battleship", options: { rows: 4, columns: 4, ships: 1 } });
  const stored = await server.db.prepare("select * from matches where id = ?").bind(match.id).first();
  const { token_hash } = await server.db.prepare("select * from players where id = ?").bind(player.id).first();
  const place = () => player.post(`/matches/${match.id}/moves`, { move: "place B2 across" });
  const answers = [];
  for (const plan of [{ script: ["before", "before", "before"] }, { rates: { before: 1 } }]) {
    await server.plan(plan);
    answers.push(await place());
  }
  answers.push(await player.post("/matches", { game: "craps" }), await player.get("/me"));
  await server.plan();
  // A damaged row makes the JSON parser quote it.
  await server.db.prepare("update matches set state = 'B2 across' where id = ?").bind(match.id).run();
  answers.push(await place());

  expect(answers.map(({ status }) => status).every((status) => status >= 500)).toBe(true);
  await expect.poll(server.output, { timeout: 30_000 }).toContain("The database did not answer");
  const said = server.output() + answers.map(({ text }) => text).join();
  for (const secret of [player.token, token_hash, stored.seed, "B2", "params", "select ", "update "])
    expect(said).not.toContain(secret);
});

test("racing clients lose nothing and repeat nothing, whatever the database does", async () => {
  const { confirmed, injected, broken } = await runWithFaults(server, { moves: 250, seed: 2 });
  expect(broken).toEqual([]);
  expect(confirmed).toBeGreaterThanOrEqual(250);
  expect(Math.min(...Object.values(injected))).toBeGreaterThan(10);
});
