import { createHash, createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { randomFromNumber } from "../../core/fair/random.ts";
import { GAMES } from "../../core/games/list.ts";
import { checkRecord } from "../../core/match/read-record.ts";
import typed from "../cases/typed.json";
import { caller, friends, newPlayer, ok, problem } from "../support/client.ts";
import { playOut } from "../support/moves.ts";
import { server } from "../support/shared-server.ts";

const TEXT = { Accept: "text/plain" };
const player = await newPlayer(server.url);
const stranger = caller(server.url);

const send = (match, body, headers = {}) => player.post(`/matches/${match.id}/moves`, body, headers);
const hmac = (seed, text) => createHmac("sha256", Buffer.from(seed, "hex")).update(text).digest();

test("a move brings the computer's reply, in one new version", async () => {
  const match = await player.start({ game: "nim", level: "expert" });
  expect(await player.move(match, "take 3", { version: 1 })).toMatchObject({
    game: "nim",
    options: { variant: "basket", piles: ["21"], misere: false },
    status: "playing",
    version: 2,
    seat: 0,
    toMove: [0],
    seats: [
      { kind: "player", name: "Guest" },
      { kind: "computer", level: "expert" },
    ],
    view: { piles: ["15"] },
    events: [
      { type: "took", seat: 0, text: "You took 3." },
      { type: "took", seat: 1, text: "The computer took 3." },
    ],
    result: null,
  });
});

test("the computer can open, and a googol stays exact", async () => {
  const pile = 10n ** 100n;
  const options = { piles: [String(pile + 3n)] };
  const match = await player.start({ game: "nim", level: "expert", first: "opponent", options });
  expect(match).toMatchObject({ seat: 1, toMove: [1], view: { piles: [String(pile)] } });
});

test.each(GAMES.map(({ id }) => id))("%s is played to its end, and its record verifies", async (game) => {
  const match = await player.start({ game });
  expect(await player.get(`/matches/${match.id}/record`)).toMatchObject(problem(409, "match_not_over"));
  const over = await playOut(match, [player], randomFromNumber(1), game === "craps-table" ? 20 : 400);
  const record = await ok(stranger.get(`/matches/${match.id}/record`));
  expect(createHash("sha256").update(record.seed, "hex").digest("hex")).toBe(match.commitment);
  expect(checkRecord(record)).toMatchObject({ failure: null, outcome: { winner: over.result.winner } });
  expect(JSON.stringify([match, over])).not.toContain(record.seed);
  expect(await send(match, { move: "roll" })).toMatchObject(problem(409, "match_over"));
  expect(await player.post(`/matches/${match.id}/resign`)).toMatchObject(problem(409, "match_over"));
});

test("the dice follow from the seed and the client's seed", async () => {
  const match = await player.start({ game: "craps" });
  const shown = [await player.move(match, "roll", { clientSeed: "k3" }), await player.move(match, "roll")];
  await player.resign(match);
  const { seed } = await player.record(match);
  const dice = (text) => [...hmac(seed, text)].filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
  expect(shown.map(({ events }) => events[0].dice)).toEqual([dice("k3:0:0").slice(0, 2), dice(":1:0").slice(0, 2)]);
});

test("a fleet is sealed, hidden from everyone else until the end, and recorded as it fell", async () => {
  const match = await player.start({ game: "battleship" });
  const placed = await player.move(match, "place random");
  const watched = await ok(stranger.get(`/matches/${match.id}`));
  const text = await ok(stranger.get(`/matches/${match.id}`, TEXT));
  expect(placed.view.own.join("").replaceAll(".", "")).toBe("*".repeat(17));
  expect(placed.view.target.join("") + JSON.stringify(watched)).not.toMatch(/\*|across|down/);
  expect(text.split("\n").filter((line) => /^ *[A-J] .*\*/.test(line))).toEqual([]);

  expect((await player.resign(match)).view.target.join("").replaceAll(".", "")).toBe("*".repeat(17));
  const { seed, moves } = await player.record(match);
  const { move } = moves.find(({ seat }) => seat === 0);
  expect(move).toMatch(/^place [A-J]\d+ (across|down), /);
  expect(placed.events[0].seal).toBe(hmac(seed, `seal:0 ${move}`).toString("hex"));
});

test("of twenty racing copies of one versioned move, exactly one plays", async () => {
  const match = await player.start({ game: "craps", options: { games: 100 } });
  const answers = await Promise.all(Array.from({ length: 20 }, () => send(match, { move: "roll", version: 1 })));
  const played = answers.filter(({ status }) => status === 200);
  expect(played).toHaveLength(1);
  for (const answer of answers.filter(({ status }) => status !== 200)) {
    expect(answer).toMatchObject(problem(409, "stale_version"));
    expect(answer.body.match).toEqual(played[0].body);
  }
});

test("twenty racing moves with no version are each played once", async () => {
  const match = await player.start({ game: "craps", options: { games: 100 } });
  const answers = await Promise.all(Array.from({ length: 20 }, () => player.move(match, "roll")));
  expect(new Set(answers.map(({ plies }) => plies)).size).toBe(20);
  expect((await player.read(match)).plies).toBe(20);
});

test.each(typed.moves)("in $game, $typed means $means", async ({ game, typed, means }) => {
  let match = await player.start({ game });
  if (game === "battleship") match = await player.move(match, "place random");
  const answer = await send(match, { move: typed });
  if (means === null) {
    expect(answer).toMatchObject(problem(422, "illegal_move"));
    expect(await player.read(match)).toEqual(match);
  } else {
    await player.resign(match);
    expect((await player.record(match)).moves[match.plies].move).toBe(means);
  }
});

describe("bad input", () => {
  test.each([
    [{}, /game: Choose craps, /],
    [{ game: "chess" }, /"chess" is not known/],
    [{ game: "nim", colour: "red" }, /Unknown field "colour"\. Allowed: game/],
    [{ game: "nim", options: { pile: 21 } }, /Unknown field "pile"/],
    [{ game: "nim", options: { piles: [15] } }, /more than 15/],
    [{ game: "nim", level: "hard" }, /easy, medium or expert/],
    [{ game: "nim", secondsPerMove: 0 }, /secondsPerMove/],
    [{ game: "craps", opponent: "friend" }, /one seat/],
    [{ game: "battleship", options: { rows: 2, columns: 2 } }, /options\.ships/],
    ['{"game":"nim","options":{"piles":[9007199254740993]}}', /send it as a string/],
    ["[]", /JSON object/],
  ])("%j starts nothing", async (body, detail) => {
    const fresh = await newPlayer(server.url);
    const answer = await fresh.post("/matches", body);
    expect(answer).toMatchObject(problem(422, "invalid_request", detail));
    expect(answer.headers.get("Content-Type")).toBe("application/problem+json");
    expect((await ok(fresh.get("/me/matches"))).matches).toEqual([]);
  });

  test.each([
    ["{move: roll}", 400, "bad_json", /double quotes/],
    [{ move: 3 }, 422, "invalid_request", /as text/],
    [{ move: "roll", clientSeed: "a:1" }, 422, "invalid_request", /clientSeed/],
    [{ move: "roll", version: -1 }, 422, "invalid_request", /version/],
    [{ move: "roll", version: 9 }, 409, "stale_version", /version 9.*version 1/],
  ])("%j moves nothing", async (body, ...refusal) => {
    const match = await player.start({ game: "craps" });
    expect(await send(match, body)).toMatchObject(problem(...refusal));
    expect(await player.read(match)).toEqual(match);
  });

  test.each(["/matches/none", "/matches/%", "/nothing"])("%s is not found", async (path) => {
    expect(await player.get(path)).toMatchObject(problem(404, "not_found"));
  });
});

test.each([
  ["application/x-www-form-urlencoded", Buffer.from('{"name":"Zoë"}')],
  ["application/json; charset=utf-8", Buffer.from('\ufeff{"name":"Zoë"}\r\n')],
  ["application/json", Buffer.from('\ufeff{"name":"Zoë"}', "utf16le")],
  ["text/plain", Buffer.from('{"name":"Zoë"}', "latin1")],
])("a body sent as %s is read as JSON", async (type, body) => {
  expect((await ok(stranger.post("/players", body, { "Content-Type": type }))).player.name).toBe("Zoë");
});

test("a match comes as console text when that is asked for", async () => {
  const match = await player.start({ game: "craps", options: { games: 1 } });
  const lines = [];
  while (!lines.some((line) => line.startsWith("Losses: ")))
    lines.push(...(await ok(send(match, { move: "roll" }, TEXT))).split("\n"));
  expect(lines).toEqual(expect.arrayContaining(["Game 1", expect.stringMatching(/^You rolled: \d+$/)]));
  expect(lines).toContain((await player.read(match)).result.winner === 0 ? "Wins: 1" : "Wins: 0");
});

test("the hint gives the expert's move", async () => {
  const { id } = await player.start({ game: "nim", options: { piles: [23] } });
  expect(await ok(player.get(`/matches/${id}/hint`))).toMatchObject({ move: "take 3", text: expect.any(String) });
});

test("a rematch with the computer swaps sides, and asking twice gives the same one", async () => {
  const match = await player.start({ game: "nim", level: "expert" });
  const ask = () => player.post(`/matches/${match.id}/rematch`);
  expect(await ask()).toMatchObject(problem(409, "match_not_over"));
  await player.resign(match);
  const again = await ok(ask());
  expect(again).toMatchObject({ seat: 1, view: { piles: ["20"] }, rematchOf: match.id });
  expect(again.commitment).not.toBe(match.commitment);
  expect(await ok(ask())).toEqual(again);
});

test("`legal` is the caller's moves on their turn, and is empty for anyone else and at any other time", async () => {
  const { host, guest, invitation, match } = await friends(server.url, { game: "nim" });
  const legalFor = async (client) => (await ok(client.get(`/matches/${match.id}`))).legal;
  expect([invitation.legal, await legalFor(guest), await legalFor(caller(server.url))]).toEqual([[], [], []]);
  expect(await legalFor(host)).toEqual(["take 1", "take 2", "take 3", "take 4"]);
  expect((await host.resign(match)).legal).toEqual([]);
  expect((await ok(host.get("/me/matches"))).matches[0]).not.toHaveProperty("legal");
});

test("a seat gives its player's id, and whether they are a bot, which cannot be undone", async () => {
  const { player, token } = await ok(caller(server.url).post("/players", { name: "Robo", bot: true }));
  const [bot, person] = [caller(server.url, token), await newPlayer(server.url)];
  const match = await person.join(await ok(bot.post("/matches", { game: "nim", opponent: "friend" })));
  expect(match.seats).toMatchObject([
    { playerId: player.id, bot: true },
    { playerId: person.id, bot: false },
  ]);
  expect(await bot.patch("/me", { bot: false })).toMatchObject(problem(422, "invalid_request", /"bot"/));
  expect([player.bot, (await ok(bot.get("/me"))).bot]).toEqual([true, true]);
  expect(await caller(server.url).post("/players", { bot: "yes" })).toMatchObject(
    problem(422, "invalid_request", /true or false/),
  );
  await ok(bot.delete("/me"));
  expect((await person.read(match)).seats[0]).toMatchObject({ playerId: null, deleted: true });
});
