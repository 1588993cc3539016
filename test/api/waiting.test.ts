import { expect, test } from "vitest";
import { caller, friends, newPlayer, ok } from "../support/client.ts";
import { server } from "../support/shared-server.ts";
import { listen } from "../support/socket.ts";

const turnsOf = async (player, query = "") => (await ok(player.get(`/me/turns${query}`))).matches;

test("turns are the matches against people in which it is the caller's move", async () => {
  const { host, guest, match } = await friends(server.url, { game: "nim" });
  await host.start({ game: "nim" });
  await host.start({ game: "nim", opponent: "friend" });
  expect([await turnsOf(host), await turnsOf(guest)]).toMatchObject([[{ id: match.id, seat: 0 }], []]);
});

test("a wait for a turn ends with the opponent's move, and with a friend's joining", async () => {
  const { host, guest, match } = await friends(server.url, { game: "nim" });
  const [turns] = await Promise.all([turnsOf(guest, "?wait=true"), host.move(match, "1")]);
  expect(turns).toMatchObject([{ id: match.id, view: { piles: ["20"] } }]);

  const inviter = await newPlayer(server.url);
  const waiting = turnsOf(inviter, "?wait=true");
  const { id } = await guest.join(await inviter.start({ game: "nim", opponent: "friend" }));
  expect(await waiting).toMatchObject([{ id }]);
});

test("a move that waits is answered with the reply, or with the end", async () => {
  const { host, guest, match } = await friends(server.url, { game: "nim" });
  const first = host.move(match, "1", { wait: true });
  await turnsOf(guest, "?wait=true");
  const second = guest.move(match, "2", { wait: true });
  expect(await first).toMatchObject({ toMove: [0], view: { piles: ["18"] } });
  await host.resign(match);
  expect((await second).result).toMatchObject({ winner: 1, reason: "resigned" });
});

test("a move that waits ends with the opponent's clock, and at once against the computer", async () => {
  const { host, match } = await friends(server.url, { game: "nim", secondsPerMove: 2 });
  expect((await host.move(match, "1", { wait: true })).result).toMatchObject({ winner: 0, reason: "timeout" });
  expect(await host.move(await host.start({ game: "nim" }), "1", { wait: true })).toMatchObject({ plies: 2 });
});

test("a socket is sent its own seat's view, and nothing once its token is replaced", async () => {
  const { host, guest, match } = await friends(server.url, { game: "battleship" });
  const placed = await host.move(match, "place random");
  const path = `/matches/${match.id}`;
  const [own, spectator, plain] = await Promise.all(
    [["parlour", host.token], ["parlour"], []].map((protocols) => listen(server.url, `${path}/live`, protocols)),
  );
  expect((await own.next()).match).toEqual(await host.read(match));
  expect((await spectator.next()).match).toEqual(await ok(caller(server.url).get(path)));
  expect(await plain.next()).toEqual({ version: placed.version });

  await ok(host.post("/me/token"));
  const { version } = await guest.move(match, "place random");
  expect(await own.next(version)).toEqual({ version });
  for (const socket of [own, spectator, plain]) socket.close();
  expect((await listen(server.url, "/me/live", ["parlour", host.token])).status).toBe(401);
});
