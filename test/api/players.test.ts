import { afterAll, expect, test } from "vitest";
import { checkRecord } from "../../core/match/read-record.ts";
import { caller, friends, newPlayer, ok, problem } from "../support/client.ts";
import { serveProbed } from "../support/probed-server.ts";

const MOTH = { studentId: "987654321", name: "Moth", kind: "insect", health: 85, legs: 6, powers: ["flight"] };
const server = await serveProbed({ triggers: false });
afterAll(() => server.stop());

async function everythingStored() {
  const tables = ["players", "characters", "matches", "log_pages", "tallies"];
  return JSON.stringify(await server.db.batch(tables.map((table) => server.db.prepare(`select * from ${table}`))));
}

async function allPages(player, path) {
  const pages = [await ok(player.get(path))];
  while (pages.at(-1).nextCursor) pages.push(await ok(player.get(`${path}?cursor=${pages.at(-1).nextCursor}`)));
  return pages;
}

test("a guest needs no body, and their token is stored only as a hash", async () => {
  const { status, body } = await caller(server.url).post("/players");
  expect([status, body.player.name, body.token.slice(0, 4)]).toEqual([201, "Guest", "plr_"]);
  expect(await ok(caller(server.url, body.token).get("/me"))).toMatchObject(body.player);
  expect(await everythingStored()).not.toContain(body.token.slice(4));
});

test("a name stays text", async () => {
  const name = "<b>'); drop table players;--";
  const player = await newPlayer(server.url);
  await ok(player.patch("/me", { name }));
  expect((await player.start({ game: "nim" })).seats[0].name).toBe(name);
});

test("wins and losses are counted by game and level, before and after the next match", async () => {
  const { host, guest, match } = await friends(server.url, { game: "nim" });
  await guest.resign(match);
  for (const level of ["easy", "expert", "easy"]) await host.resign(await host.start({ game: "nim", level }));
  const stats = [
    { game: "nim", opponent: "computer", level: "easy", wins: 0, losses: 2, draws: 0 },
    { game: "nim", opponent: "computer", level: "expert", wins: 0, losses: 1, draws: 0 },
    { game: "nim", opponent: "friend", level: null, wins: 1, losses: 0, draws: 0 },
  ];
  expect((await ok(host.get("/me"))).stats).toEqual(stats);
  await host.start({ game: "craps" });
  expect((await ok(host.get("/me"))).stats).toEqual(stats);
  expect((await ok(guest.get("/me"))).stats).toMatchObject([{ wins: 0, losses: 1 }]);
});

test("history and the export are paged, newest first, and leave nothing out", async () => {
  const player = await newPlayer(server.url);
  await ok(player.post("/characters", MOTH));
  const ids = [];
  for (let count = 0; count < 30; count++) {
    const match = await player.start({ game: "nim", first: count % 2 ? "me" : "opponent" });
    if (count % 10 > 0) await player.resign(match);
    ids.push(match.id);
  }
  for (const path of ["/me/matches", "/me/export"]) {
    const pages = await allPages(player, path);
    const listed = pages.flatMap(({ matches }) => matches);
    const times = listed.map(({ createdAt }) => createdAt);
    expect(pages).toHaveLength(2);
    expect(listed.map(({ id }) => id).sort()).toEqual(ids.toSorted());
    expect(times).toEqual(times.toSorted().reverse());
  }
  const exported = await allPages(player, "/me/export");
  expect(exported[0].characters).toMatchObject([MOTH]);
  for (const { status, record } of exported.flatMap(({ matches }) => matches))
    expect(status === "finished" ? checkRecord(record).failure : record).toBeNull();
  expect((await ok(player.get("/me/matches?status=open"))).matches).toHaveLength(3);
  expect(await player.get("/me/matches?cursor=x")).toMatchObject(problem(422, "invalid_request", /cursor/));
});

test("an opponent sees the avatar's portrait, and nothing else of it", async () => {
  const { host, guest, match } = await friends(server.url, { game: "nim" });
  const moth = await ok(host.post("/characters", MOTH));
  expect(await guest.patch("/me", { avatar: moth.id })).toMatchObject(problem(422, "invalid_request", /your own/));
  await ok(host.patch("/me", { avatar: moth.id }));
  const portrait = { kind: "insect", legs: 6, powers: ["flight"] };
  expect((await guest.read(match)).seats[0]).toEqual({
    kind: "player",
    playerId: host.id,
    bot: false,
    name: "Host",
    avatar: portrait,
  });
  expect((await guest.get("/me/export")).text).not.toMatch(new RegExp(`${MOTH.studentId}|${moth.id}`));
  await ok(host.delete(`/characters/${moth.id}`));
  expect((await guest.read(match)).seats[0]).toEqual({ kind: "player", playerId: host.id, bot: false, name: "Host" });
});

test("a new token replaces the old", async () => {
  const player = await newPlayer(server.url);
  const { token } = await ok(player.post("/me/token"));
  expect(await player.get("/me")).toMatchObject(problem(401, "unauthenticated"));
  expect((await ok(caller(server.url, token).get("/me"))).id).toBe(player.id);
});

test("a token that the caller draws is taken if it is long enough", async () => {
  const player = await newPlayer(server.url);
  const token = `plr_${"a1".repeat(20)}`;
  expect(await player.post("/me/token", { token: "plr_short" })).toMatchObject(problem(422, "invalid_request", /40/));
  expect(await ok(player.post("/me/token", { token }))).toEqual({ token });
  expect((await ok(caller(server.url, token).get("/me"))).id).toBe(player.id);
});

test("deleting yourself leaves no trace of you, and your opponent's history whole", async () => {
  const { host, guest, match: won } = await friends(server.url, { game: "nim" });
  await ok(host.patch("/me", { name: "Vanishing" }));
  const moth = await ok(host.post("/characters", MOTH));
  await host.move(won, "1");
  await guest.resign(won);
  const record = await guest.record(won);
  const playing = await guest.join(await host.start({ game: "battleship", opponent: "friend" }));
  const solo = await host.start({ game: "craps" });

  expect((await host.delete("/me")).status).toBe(204);
  expect(await host.get("/me")).toMatchObject(problem(401, "unauthenticated"));
  expect(await everythingStored()).not.toMatch(new RegExp(`${host.id}|Vanishing|${moth.id}|${solo.id}`));
  expect(await guest.record(won)).toEqual(record);
  expect(checkRecord(await guest.record(playing))).toMatchObject({ failure: null, outcome: { winner: 1 } });
  expect((await guest.read(won)).seats[0].name).toBe("A former player");
  expect((await ok(guest.get("/me"))).stats).toMatchObject([{ wins: 1 }, { losses: 1 }]);

  await ok(guest.delete("/me"));
  expect(await everythingStored()).not.toMatch(new RegExp(`${won.id}|${playing.id}`));
});

test.each([
  [undefined, "5a6feb20922080", "Zoë ’ €"],
  ["windows-1252", "5a6feb20922080", "Zoë ’ €"],
  ["utf-8", "5a6feb", "Zoë"],
  ["no-such", "5a6fc3ab", "Zoë"],
  ['"ISO-8859-2"', "a3f364bc", "Łódź"],
  ["windows-1251", "c7eeff", "Зоя"],
  ["Shift_JIS", "91be9859", "太郎"],
])("a body whose charset is %s is read as that, if it can be", async (charset, hex, name) => {
  const body = Buffer.concat([Buffer.from('{"name":"'), Buffer.from(hex, "hex"), Buffer.from('"}')]);
  const type = { "Content-Type": `application/json${charset ? `; charset=${charset}` : ""}` };
  expect((await ok(caller(server.url).post("/players", body, type))).player.name).toBe(name);
});
