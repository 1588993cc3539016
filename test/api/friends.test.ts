import { fetch } from "miniflare";
import { afterAll, describe, expect, test } from "vitest";
import { checkRecord } from "../../core/match/read-record.ts";
import { caller, friends, newPlayer, ok, problem } from "../support/client.ts";
import { server } from "../support/shared-server.ts";

const PATIENTLY = { timeout: 60_000 };
const sockets = [];
afterAll(() => {
  for (const socket of sockets) socket.close();
});

/** The messages that a match's socket has sent so far. */
async function listen({ id }) {
  const { webSocket } = await fetch(`${server.url}/api/v1/matches/${id}/live`, { headers: { Upgrade: "websocket" } });
  const heard = [];
  webSocket.addEventListener("message", ({ data }) => heard.push(JSON.parse(data)));
  webSocket.accept();
  sockets.push(webSocket);
  await expect.poll(() => heard.length, PATIENTLY).toBeGreaterThan(0);
  return heard;
}

describe("invitations", () => {
  test("only the creator sees the invitation, and nobody moves before it is taken", async () => {
    const [host, other] = [await newPlayer(server.url), await newPlayer(server.url)];
    const match = await host.start({ game: "nim", opponent: "friend" });
    const path = `/matches/${match.id}`;
    expect(match).toMatchObject({ status: "waiting", toMove: [], invite: expect.stringMatching(/^\w{20}$/) });
    for (const reader of [other, caller(server.url)]) {
      for (const Accept of ["application/json", "text/plain"])
        expect((await reader.get(path, { Accept })).text).not.toContain(match.invite);
    }
    expect(await host.post(`${path}/moves`, { move: "1" })).toMatchObject(problem(409, "not_your_turn", /joins/));
    expect(await other.post(`${path}/join`, { invite: "guess" })).toMatchObject(problem(403, "forbidden"));
    expect(await host.join(match)).toEqual(match);
  });

  test("of those who race for the seat one gets it, and the rest can watch", async () => {
    const [host, ...rivals] = await Promise.all(Array.from({ length: 7 }, () => newPlayer(server.url)));
    const { id, invite } = await host.start({ game: "nim", opponent: "friend" });
    const answers = await Promise.all(rivals.map((rival) => rival.post(`/matches/${id}/join`, { invite })));
    expect(answers.map(({ body }) => body.code ?? body.status).sort()).toEqual([
      "playing",
      ...Array(5).fill("seat_taken"),
    ]);
    const seats = await Promise.all(rivals.map(async (rival) => (await rival.read({ id })).seat));
    expect(seats).toEqual(answers.map(({ status }) => (status === 200 ? 1 : null)));
  });

  test("withdrawing one that names its version does not resign a match that has begun", async () => {
    const { host, invitation } = await friends(server.url, { game: "nim" });
    const answer = await host.post(`/matches/${invitation.id}/resign`, { version: invitation.version });
    expect(answer.body).toMatchObject({ code: "stale_version", match: { status: "playing" } });
  });

  test("a withdrawn one cannot be taken, and counts for nothing", async () => {
    const [host, late] = [await newPlayer(server.url), await newPlayer(server.url)];
    const { id, invite } = await host.start({ game: "nim", opponent: "friend" });
    expect((await host.resign({ id })).result).toMatchObject({ winner: null, reason: "cancelled" });
    expect(await late.post(`/matches/${id}/join`, { invite })).toMatchObject(problem(409, "match_over"));
    expect((await ok(host.get("/me"))).stats).toEqual([]);
  });
});

test("friends take turns, are told each other's names, and get no hints", async () => {
  const { host, guest, match } = await friends(server.url, { game: "nim" });
  expect(match.seats.map(({ name }) => name)).toEqual(["Host", "Guest"]);
  expect(await guest.post(`/matches/${match.id}/moves`, { move: "1" })).toMatchObject(problem(409, "not_your_turn"));
  expect(await host.get(`/matches/${match.id}/hint`)).toMatchObject(problem(403, "forbidden", /against a person/));
  await host.move(match, "2");
  expect((await guest.read(match)).events).toMatchObject([{ text: "Host took 2." }]);
});

test("two fleets sent at the same moment both go in, each seen by its owner alone", async () => {
  const options = { rows: 4, columns: 4, ships: 1 };
  const { host, guest, match } = await friends(server.url, { game: "battleship", options });
  await Promise.all([host.move(match, "place A1 across"), guest.move(match, "place D2 across")]);
  const grids = async (reader) => {
    const { own, target, phase } = (await ok(reader.get(`/matches/${match.id}`))).view;
    return [phase, own.join(""), target.join("")];
  };
  const water = ".".repeat(16);
  expect(await grids(host)).toEqual(["firing", "***.............", water]);
  expect(await grids(guest)).toEqual(["firing", ".............***", water]);
  expect(await grids(caller(server.url))).toEqual(["firing", water, water]);
});

describe("hearing of changes", () => {
  test("a socket tells the version at once and at each change, and nothing else", async () => {
    const { host, match } = await friends(server.url, { game: "nim" });
    const heard = await listen(match);
    await host.move(match, "1");
    await expect.poll(() => heard.at(-1), PATIENTLY).toEqual({ version: 3 });
    expect(heard[0]).toEqual({ version: 2 });
  });

  test("a socket may ping, but is closed if it talks", async () => {
    const { match } = await friends(server.url, { game: "nim" });
    const { webSocket } = await fetch(`${server.url}/api/v1/matches/${match.id}/live`, {
      headers: { Upgrade: "websocket" },
    });
    const heard = [];
    webSocket.addEventListener("message", ({ data }) => data === "pong" && heard.push(data));
    webSocket.addEventListener("close", ({ code }) => heard.push(code));
    webSocket.accept();
    for (const message of ["ping", "hello"]) for (let count = 0; count < 30; count++) webSocket.send(message);
    await expect.poll(() => heard, PATIENTLY).toEqual([...Array(30).fill("pong"), 1008]);
  });

  test("a match against the computer can be watched too", async () => {
    const player = await newPlayer(server.url);
    const match = await player.start({ game: "craps" });
    const heard = await listen(match);
    await player.move(match, "roll", { version: 1 });
    await expect.poll(() => heard, PATIENTLY).toEqual([{ version: 1 }, { version: 2 }]);
  });

  test("?after= waits for a newer version, or gives the one that is there", async () => {
    const { host, guest, match } = await friends(server.url, { game: "nim" });
    const waiting = ok(guest.get(`/matches/${match.id}?after=2`));
    expect((await ok(guest.get(`/matches/${match.id}?after=1`))).version).toBe(2);
    await host.move(match, "1");
    expect(await waiting).toMatchObject({ version: 3, view: { piles: ["20"] } });
  });
});

describe("the clock", () => {
  test("ends the match though nobody comes back, and the record says so", async () => {
    const [host, guest] = [await newPlayer(server.url), await newPlayer(server.url)];
    const match = await host.start({ game: "nim", opponent: "friend", secondsPerMove: 1 });
    const heard = await listen(match);
    await guest.join(match);
    await expect.poll(() => heard.at(-1), PATIENTLY).toEqual({ version: 3 });
    const record = await guest.record(match);
    expect(record.result).toMatchObject({ winner: 1, reason: "timeout" });
    expect(checkRecord(record).failure).toBeNull();
  });

  test("is a draw when neither side has placed", async () => {
    const { host, match } = await friends(server.url, { game: "battleship", secondsPerMove: 1 });
    const { result } = await ok(host.get(`/matches/${match.id}?after=2`));
    expect(result).toMatchObject({ winner: null, reason: "abandoned" });
  });
});

describe("a rematch", () => {
  async function finished() {
    const { host, guest, match } = await friends(server.url, { game: "nim", options: { piles: [30] } });
    await host.resign(match);
    return { host, guest, match, ask: (player) => ok(player.post(`/matches/${match.id}/rematch`)) };
  }

  test("lands both players in the same new match, sides swapped, however they race", async () => {
    const { host, guest, match, ask } = await finished();
    const answers = await Promise.all([host, guest, host, guest].map(ask));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect(await host.read(answers[0])).toMatchObject({ status: "playing", seat: 1, options: match.options });
    expect((await guest.read(answers[0])).seat).toBe(0);
  });

  const offersTo = async (player, query = "") =>
    (await ok(player.get(`/me/matches${query}`))).offers.map(({ id }) => id);

  test.each([
    ["accepted", ({ guest }, offer) => ok(guest.post(`/matches/${offer.id}/join`)), { status: "playing", seat: 0 }],
    ["cancelled", ({ host }, offer) => host.resign(offer), { result: { text: "You withdrew the invitation." } }],
    ["cancelled", ({ guest }, offer) => guest.resign(offer), { result: { text: "The rematch was declined." } }],
  ])("is listed for the friend until it is %s, and the finished match then changes", async (status, act, answer) => {
    const players = await finished();
    const { host, guest, match, ask } = players;
    const offer = await ask(host);
    const before = await guest.read(match);
    expect(before.rematch).toEqual({ status: "offered", offeredTo: 1 });
    expect([await offersTo(guest), await offersTo(guest, "?status=open"), await offersTo(host)]).toEqual([
      [offer.id],
      [offer.id],
      [],
    ]);
    const stranger = await newPlayer(server.url);
    for (const route of ["join", "resign"])
      expect(await stranger.post(`/matches/${offer.id}/${route}`)).toMatchObject(problem(403, "forbidden"));

    expect(await act(players, offer)).toMatchObject(answer);
    expect(await guest.read(match)).toMatchObject({
      version: before.version + 1,
      events: [],
      rematch: { status, offeredTo: null },
    });
    expect(await offersTo(guest)).toEqual([]);
    if (status === "accepted") return;
    expect(await guest.post(`/matches/${offer.id}/join`)).toMatchObject(problem(409, "match_over"));
    expect(checkRecord(await host.record(offer)).failure).toBeNull();
  });

  test("that is on offer to someone who deletes themselves is declined", async () => {
    const { host, guest, match, ask } = await finished();
    const offer = await ask(host);
    await ok(guest.delete("/me"));
    expect((await host.read(offer)).result).toMatchObject({ reason: "cancelled", text: "The rematch was declined." });
    expect((await host.read(match)).seats[1]).toMatchObject({ deleted: true });
  });

  test("can be offered again after an offer is withdrawn", async () => {
    const { host, guest, match, ask } = await finished();
    await host.resign(await ask(host));
    const offer = await ask(guest);
    expect(offer.status).toBe("waiting");
    expect((await host.read(match)).rematchId).toBe(offer.id);
    expect(await ask(host)).toMatchObject({ id: offer.id, status: "playing", seat: 1 });
  });
});
