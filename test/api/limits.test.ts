import { once } from "node:events";
import { request } from "node:http";
import { afterAll, describe, expect, test } from "vitest";
import { caller, friends, newPlayer, ok, problem } from "../support/client.ts";
import { serveProbed } from "../support/probed-server.ts";
import { serve } from "../support/server.ts";

const server = await serveProbed();
const player = await newPlayer(server.url);
const limited = await serve({ rateLimit: true });
afterAll(() => Promise.all([server.stop(), limited.stop()]));

const start = (game, options) => player.post("/matches", { game, options });

test.each([
  ["a pile", 1000, /1,000 digits/, (size) => start("nim", { piles: ["9".repeat(size)] })],
  ["a power", 999, /1,000 digits/, (size) => start("nim", { piles: [`10^${size}`] })],
  [
    "piles",
    10,
    /1 to 10 piles/,
    (size) => start("nim", { variant: "heaps", piles: Array(size).fill("9".repeat(1000)) }),
  ],
  ["rows", 26, /1 to 26/, (rows) => start("battleship", { rows, columns: 26 })],
  ["columns", 26, /1 to 26/, (columns) => start("battleship", { rows: 26, columns })],
  ["ships", 20, /1 to 20/, (size) => start("battleship", { rows: 26, columns: 26, ships: Array(size).fill(5) })],
  ["games", 100, /1 to 100/, (games) => start("craps", { games })],
  ["a name", 40, /40 characters/, (size) => caller(server.url).post("/players", { name: "é".repeat(size) })],
])("%s may reach %i, and no further", async (_name, limit, detail, attempt) => {
  expect((await attempt(limit)).status).toBe(201);
  expect(await attempt(limit + 1)).toMatchObject(problem(422, "invalid_request", detail));
});

describe("a body", () => {
  const padded = (bytes) => "{}".padEnd(bytes);

  /** Sends `text`, and never ends the request unless told to. */
  async function upload(text, { headers = {}, ends = false }) {
    const sending = request(`${server.url}/api/v1/players`, { method: "POST", headers, agent: false });
    sending.write(text);
    if (ends) sending.end();
    const [answer] = await once(sending, "response");
    sending.on("error", () => {}).destroy();
    return answer.statusCode;
  }

  test("may be 16 KiB, and no more", async () => {
    expect((await caller(server.url).post("/players", padded(16_384))).status).toBe(201);
    expect(await caller(server.url).post("/players", padded(16_385))).toMatchObject(
      problem(413, "too_large", /16 KiB/),
    );
  });

  test("in chunks has the same limit, and is refused before its end", async () => {
    expect(await upload(padded(16_384), { ends: true })).toBe(201);
    expect(await upload(padded(16_385), {})).toBe(413);
  });

  test("that declares too great a length is refused before it is sent", async () => {
    expect(await upload("{", { headers: { "Content-Length": 10 ** 9 } })).toBe(413);
  });
});

test.each([
  ["plies = 9999", "move_limit"],
  [`log_bytes = ${2 ** 24 - 1}, paged_bytes = ${2 ** 24 - 1}`, "size_limit"],
])("a match with %s ends at the next move", async (columns, reason) => {
  const match = await player.start({ game: "nim", options: { piles: ["googol"] } });
  await server.db.prepare(`update matches set ${columns} where id = ?`).bind(match.id).run();
  expect((await player.move(match, "1")).result).toMatchObject({ winner: null, reason });
  expect((await player.record(match)).moves).toMatchObject([{ move: "take 1" }]);
});

describe("rates", () => {
  /** Limits count by the clock, so this goes on until one window has had too many. */
  async function untilRefused(send) {
    for (let burst = 0; burst < 200; burst++) {
      const refused = (await Promise.all(Array.from({ length: 50 }, send))).find(({ status }) => status === 429);
      if (refused) return refused;
    }
  }

  test("a class of 40 has room, and one noisy player is stopped alone", async () => {
    const [noisy, ...others] = await Promise.all(Array.from({ length: 40 }, () => newPlayer(limited.url)));
    await Promise.all(others.map(async (pupil) => pupil.move(await pupil.start({ game: "craps" }), "roll")));
    const refused = await untilRefused(() => noisy.get("/nothing"));
    expect(refused).toMatchObject(problem(429, "rate_limited", /this player/));
    expect(refused.headers.get("Retry-After")).toBe("10");
    await ok(others[0].get("/me"));
  });

  test("a new token has its player's limit", async () => {
    let player = await newPlayer(limited.url);
    let refused = null;
    for (let tokens = 0; !refused && tokens < 30; tokens++) {
      const renewal = await player.post("/me/token");
      if (renewal.status === 200) player = caller(limited.url, renewal.body.token);
      const answers = await Promise.all(Array.from({ length: 50 }, () => player.get("/nothing")));
      refused = answers.find(({ status }) => status === 429);
    }
    expect(refused).toMatchObject(problem(429, "rate_limited", /this player/));
  });

  test("a player who is over the limit still moves and waits in a clocked match, and in no other", async () => {
    const { host, guest, match } = await friends(limited.url, { game: "nim", secondsPerMove: 600 });
    const untimed = await host.start({ game: "nim", options: { piles: ["googol"] } });
    const path = `/matches/${match.id}`;
    expect(await untilRefused(() => host.post(`/matches/${untimed.id}/moves`, { move: "9" }))).toBeDefined();
    expect(await untilRefused(() => host.get(path))).toBeDefined();
    expect(await untilRefused(() => host.post(`${path}/moves`, { move: "9" }))).toBeDefined();
    const { version } = await host.move(match, "1");
    const waiting = ok(host.get(`${path}?after=${version}`));
    await untilRefused(() => guest.get("/nothing"));
    expect(await guest.post(`${path}/moves`, { move: "9" })).toMatchObject(problem(422, "illegal_move"));
    await guest.move(match, "2");
    expect((await waiting).view.piles).toEqual(["18"]);
  });

  test("new players are limited by address", async () => {
    const refused = await untilRefused(() => caller(limited.url).post("/players"));
    expect(refused).toMatchObject(problem(429, "rate_limited", /new players/));
    expect(refused.headers.get("Retry-After")).toBe("60");
  });
});
