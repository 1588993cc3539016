import { afterAll, describe, expect, test } from "vitest";
import { findingsOf } from "../../client/findings.ts";
import { beginTestimony, noteShown } from "../../client/testimony.ts";
import { checkRecord } from "../../core/match/read-record.ts";
import { friends } from "../support/client.ts";
import { serveProbed } from "../support/probed-server.ts";

const server = await serveProbed();
afterAll(() => server.stop());

/** A match of Nim as its host saw it. If the takes leave balls, whoever is to move runs out of time. */
async function witnessed(takes) {
  const { host, guest, match } = await friends(server.url, { game: "nim", secondsPerMove: 60 });
  const testimony = beginTestimony(match);
  for (const [ply, take] of takes.entries())
    noteShown(testimony, await [host, guest][ply % 2].move(match, String(take)));
  await server.db.prepare("update matches set deadline = 1 where id = ? and status = 'playing'").bind(match.id).run();
  noteShown(testimony, await host.read(match));
  return { testimony, record: await host.record(match) };
}

const finished = await witnessed([4, 4, 4, 4, 4, 1]);
const timedOut = await witnessed([4, 4, 4, 4]);
const take = (seat, count) => ({ seat, move: `take ${count}`, clientSeed: "" });
const texts = (verdict, record, testimony) =>
  findingsOf(checkRecord(record), testimony, "browser").flatMap((each) => (each.verdict === verdict ? each.text : []));

test("a true record is proved whole, with its claims or without them", () => {
  for (const { record, testimony } of [finished, timedOut]) {
    const bare = { ...record, moves: record.moves.map(({ events, ...move }) => move), result: null };
    for (const each of [record, bare])
      expect([...texts("failed", each, testimony), ...texts("unproved", each, testimony)]).toEqual([]);
  }
});

describe.each([
  [
    "misere set, and the winner reversed",
    finished,
    /options/,
    ({ options }) => ({ options: { ...options, misere: true }, result: { winner: 0 } }),
  ],
  ["another pile", timedOut, /options/, ({ options }) => ({ options: { ...options, piles: ["99"] } })],
  [
    "a timeout removed, and winning moves added",
    timedOut,
    /ending or result/,
    ({ moves }) => ({ ending: null, moves: [...moves, take(0, 1), take(1, 1), take(0, 3)], result: { winner: 0 } }),
  ],
  [
    "a timeout made the other side's resignation",
    timedOut,
    /ending or result/,
    () => ({ ending: { type: "resigned", seat: 1 }, result: null }),
  ],
  [
    "a timeout made a resignation",
    timedOut,
    /ending or result/,
    () => ({ ending: { type: "resigned", seat: 0 }, result: null }),
  ],
  ["its end cut off", finished, /was shown move 5/, ({ moves }) => ({ moves: moves.slice(0, 4), result: null })],
  [
    "other moves to the same end",
    finished,
    /Move 5 .* differs/,
    ({ moves }) => ({ moves: [...moves.slice(0, 4), take(0, 1), take(1, 4)] }),
  ],
])("a record with %s", (_name, { record, testimony }, cause, edit) => {
  const edited = { ...record, ...edit(record) };

  test("fails for a witness", () => expect(texts("failed", edited, testimony).join()).toMatch(cause));

  test("is called unproved without one", () => {
    expect(texts("failed", edited, null)).toEqual([]);
    expect(texts("unproved", edited, null).join()).toMatch(/options are unproved/);
  });
});

test("an unfinished record is called that", () => {
  expect(texts("unproved", { ...timedOut.record, ending: null, result: null }, null).join()).toMatch(/is unfinished/);
});

test("notes that 0.1.0 kept prove what they can, and own up to the rest", () => {
  const { terms, end, shown, ...old } = finished.testimony;
  const testimony = { ...old, shown: { 1: shown[1] } };
  expect(texts("failed", finished.record, testimony)).toEqual([]);
  expect(texts("unproved", finished.record, testimony).join()).toMatch(
    /not shown 5 of the 6.*options are unproved.*did not see the match end/,
  );
});
