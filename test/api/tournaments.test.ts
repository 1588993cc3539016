import { describe, expect, test } from "vitest";
import { randomFromNumber } from "../../core/fair/random.ts";
import { checkRecord } from "../../core/match/read-record.ts";
import { caller, newPlayer, ok, problem } from "../support/client.ts";
import { server } from "../support/shared-server.ts";
import { listen } from "../support/socket.ts";
import { ONE_MOVE, organise, playAlong } from "../support/tournaments.ts";

const random = randomFromNumber(1);
const anyone = caller(server.url);
const isOver = ({ status }) => status === "finished";
const standingOf = ({ standings }, { id }) => standings.find(({ playerId }) => playerId === id);
const playAll = (cup, players = cup.entrants) => Promise.all(players.map((player) => playAlong(player, cup, random)));

test.each([
  ["round-robin", { game: "nim" }, 5 * 3],
  ["swiss", { game: "battleship", options: { rows: 4, columns: 4, ships: [2] }, gamesEach: 2 }, 3 * 3 * 2],
])("people and the computer play a %s to its end, and every record verifies", async (format, request, matches) => {
  const cup = await organise(server.url, 4, { ...request, format, house: ["expert", "easy"] });
  await Promise.all([playAll(cup), cup.start()]);
  const { status, standings, pairings } = await ok(anyone.get(cup.path));
  expect([status, pairings.length]).toEqual(["finished", matches]);
  expect(
    standings
      .filter(({ bot }) => bot)
      .map(({ level }) => level)
      .sort(),
  ).toEqual(["easy", "expert"]);
  for (const { playerId, points } of standings)
    expect(points).toBe(pairings.filter(({ winner }) => winner === playerId).length);
  for (const { matchId, players, winner } of pairings) {
    const { failure, outcome } = checkRecord(await ok(anyone.get(`/matches/${matchId}/record`)));
    expect([failure, players[outcome.winner]]).toEqual([null, winner]);
  }
});

describe("a refusal names its cause", () => {
  test.each([
    [{ game: "craps" }, /Craps has one seat/],
    [{ rounds: 3 }, /round robin, everyone meets everyone/],
    [{ format: "swiss", rounds: 21 }, /rounds.*1 to 20/],
    [{ format: "knockout" }, /round-robin.*swiss/],
    [{ house: ["grandmaster"] }, /easy.*expert/],
    [{ options: { piles: [-1] } }, /piles/],
    [{ name: " " }, /name/],
  ])("on organising %j", async (request, detail) => {
    const answer = (await newPlayer(server.url)).post("/tournaments", { name: "Cup", game: "nim", ...request });
    expect(await answer).toMatchObject(problem(422, "invalid_request", detail));
  });

  test("on joining and starting", async () => {
    const cup = await organise(server.url, 1, { format: "swiss", rounds: 4 });
    const [late, second] = [await newPlayer(server.url, "Late"), await newPlayer(server.url, "entrant  0")];
    const join = (player, body) => player.post(`${cup.path}/join`, { invite: cup.invite, ...body });
    const start = () => cup.organiser.post(`${cup.path}/start`);
    expect(await start()).toMatchObject(problem(409, "too_few_entrants", /at least 2 entrants, and this has 1/));
    for (const name of [undefined, "ENTRANT 0", "Ｅntrant 0"])
      expect(await join(second, { name })).toMatchObject(problem(409, "name_taken", /is taken/));
    for (const invite of [undefined, "", cup.id])
      expect(await join(late, { invite })).toMatchObject(problem(403, "forbidden", /invitation/));
    await ok(join(second, { name: "Second" }));
    expect(await start()).toMatchObject(problem(422, "invalid_request", /4 rounds are too many for 2 entrants/));
    const { pairings } = await cup.start({ rounds: 1 });
    expect(await join(late)).toMatchObject(problem(409, "tournament_started", /too late to join/));
    const mover = pairings[0].players[0] === second.id ? second : cup.entrants[0];
    expect(await mover.get(`/matches/${pairings[0].matchId}/hint`)).toMatchObject(problem(403, "forbidden", /hints/i));
  });
});

test("a double tap organises, joins and starts once, and a race for a name has one winner", async () => {
  const twice = (send) => Promise.all([ok(send()), ok(send())]);
  const [organiser, ...rivals] = await Promise.all([1, 2, 3, 4].map(() => newPlayer(server.url)));
  const request = { name: "Cup", game: "nim" };
  const [{ id, invite }, again] = await twice(() =>
    organiser.post("/tournaments", request, { "Idempotency-Key": "k" }),
  );
  expect(again.id).toBe(id);
  await twice(() => organiser.post(`/tournaments/${id}/join`, {}));
  const raced = await Promise.all(
    rivals.map((rival) => rival.post(`/tournaments/${id}/join`, { invite, name: "Sam" })),
  );
  expect(raced.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  const [started, repeated] = await twice(() => organiser.post(`/tournaments/${id}/start`));
  expect([started.standings.length, started.pairings.length]).toEqual([2, 1]);
  expect(repeated.pairings).toEqual(started.pairings);
  expect((await ok(organiser.get("/me/matches"))).matches).toHaveLength(1);
});

test("the short code gives the invitation however it is typed, until the end", async () => {
  const { id, invite, code, path, organiser } = await organise(server.url, 0);
  const find = (typed) => anyone.get(`/tournament-codes/${encodeURIComponent(typed)}`);
  for (const typed of [code, code.toLowerCase(), ` ${code.replace(/\W/, " ")} `, code.replace(/\W/, "")])
    expect(await ok(find(typed))).toEqual({ id, invite });
  await ok(organiser.post(`${path}/end`));
  expect(await find(code)).toMatchObject(problem(404, "not_found", /may have ended/));
});

test("references, the invitation and the code reach only the organiser", async () => {
  const cup = await organise(server.url, 2, ONE_MOVE);
  const [entrant] = cup.entrants;
  const socket = await listen(server.url, `${cup.path}/live`, ["parlour", entrant.token]);
  const said = [JSON.stringify(await socket.next())];
  said.push((await entrant.post(`${cup.path}/join`, { invite: cup.invite })).text);
  const [{ matchId }] = (await cup.start()).pairings;
  await playAll(cup);
  said.push(JSON.stringify(await socket.next()));
  socket.close();
  const paths = [cup.path, `${cup.path}/results.csv`, `/matches/${matchId}`, `/matches/${matchId}/record`];
  for (const path of paths) said.push(JSON.stringify([await ok(anyone.get(path)), await ok(entrant.get(path))]));
  for (const path of ["/me", "/me/turns", "/me/matches"]) said.push(JSON.stringify(await ok(entrant.get(path))));
  expect(said.join()).not.toMatch(new RegExp(`secret-|${cup.invite}|${cup.code}`));
  expect((await entrant.get("/me/export")).text.match(/secret-\d/g)).toEqual(["secret-0"]);
  expect((await cup.read()).references).toEqual({ [entrant.id]: "secret-0", [cup.entrants[1].id]: "secret-1" });
});

test("the results open in a spreadsheet, with accents, and with no formula", async () => {
  const cup = await organise(server.url, 0);
  const entry = { invite: cup.invite, name: 'Zoë, "Z"', reference: "=1+1" };
  await ok((await newPlayer(server.url)).post(`${cup.path}/join`, entry));
  const headers = { Authorization: `Bearer ${cup.organiser.token}` };
  const answer = await fetch(`${server.url}/api/v1${cup.path}/results.csv`, { headers });
  expect(
    Buffer.from(await answer.arrayBuffer())
      .toString()
      .split("\r\n"),
  ).toEqual([
    "\ufeffrank,name,reference,bot,status,played,wins,draws,losses,byes,points,buchholz,sonneborn_berger",
    `1,"Zoë, ""Z""",'=1+1,false,in,0,0,0,0,0,0,0,0`,
    "",
  ]);
});

describe.each([
  ["withdrawn", (cup, leaver) => leaver.post(`${cup.path}/withdraw`)],
  ["removed", (cup, leaver) => cup.organiser.delete(`${cup.path}/entrants/${leaver.id}`)],
  ["deleted", (_cup, leaver) => leaver.delete("/me")],
])("an entrant who is %s", (status, leave) => {
  test("before the start leaves no trace", async () => {
    const cup = await organise(server.url, 2);
    await ok(leave(cup, cup.entrants[0]));
    expect((await cup.read()).standings).toMatchObject([{ name: "Entrant 1" }]);
  });

  test("during play keeps what was played, and forfeits the rest", async () => {
    const cup = await organise(server.url, 4);
    const { pairings } = await cup.start();
    for (const { matchId, players } of pairings) await cup.entrant(players[1]).resign({ id: matchId });
    await cup.until(({ round }) => round === 2);
    const leaver = cup.entrant(pairings[0].players[0]);
    await ok(leave(cup, leaver));
    await playAll(
      cup,
      cup.entrants.filter((entrant) => entrant !== leaver),
    );
    const last = await cup.until(isOver);
    expect(standingOf(last, leaver)).toMatchObject({ status, played: 3, wins: 1, losses: 2 });
    const own = last.pairings.filter(({ players }) => players.includes(leaver.id));
    expect(own.map(({ reason }) => reason)).toEqual(["resigned", "resigned", "forfeit"]);
    expect(JSON.stringify(last).includes(leaver.name)).toBe(status !== "deleted");
    expect(leaver.id in last.references).toBe(status !== "deleted");
  });
});

test("a tournament outlives its organiser", async () => {
  const cup = await organise(server.url, 3, ONE_MOVE);
  await cup.start();
  await ok(cup.organiser.delete("/me"));
  await playAll(cup);
  expect((await ok(anyone.get(cup.path))).standings.map(({ points, byes }) => [points, byes])).toEqual(
    Array(3).fill([1, 1]),
  );
});

test("ending early fixes the standings, and matches in progress count for nothing", async () => {
  const cup = await organise(server.url, 4, ONE_MOVE);
  const [first, second] = (await cup.start()).pairings;
  const win = ({ matchId, players }) => cup.entrant(players[0]).move({ id: matchId }, "1");
  await win(first);
  const ended = await ok(cup.organiser.post(`${cup.path}/end`));
  expect([ended.status, ended.standings.map(({ points }) => points)]).toEqual(["finished", [1, 0, 0, 0]]);
  expect((await win(second)).status).toBe("finished");
  expect(await cup.read()).toEqual(ended);
});

test("a socket is sent the standings as they change, and an entrant hears of each round", async () => {
  const cup = await organise(server.url, 2, ONE_MOVE);
  const standings = await listen(server.url, `${cup.path}/live`, ["parlour"]);
  const own = await listen(server.url, "/me/live", ["parlour", cup.entrants[0].token]);
  expect([(await standings.next()).tournament.status, await own.next()]).toEqual(["open", {}]);
  await cup.start();
  expect([(await standings.next()).tournament, await own.next()]).toEqual([await ok(anyone.get(cup.path)), {}]);
  for (const socket of [standings, own]) socket.close();
});
