import { describe, expect, test } from "vitest";
import { findingsOf } from "../../../client/findings.ts";
import { commitmentOf } from "../../../core/fair/chance.ts";
import { voiceFor } from "../../../core/games/voice.ts";
import { checkRecord } from "../../../core/match/read-record.ts";
import { transcribe } from "../../../core/match/transcript.ts";
import { bareRecord, changed, RECORDS } from "./support.ts";

const OTHER_SEED = "7".repeat(64);
const turn = (die) => (die % 6) + 1;

test.each(Object.keys(RECORDS))("a true record of %s passes, whatever its wording", (game) => {
  const reworded = changed(game, ({ moves, result }) => {
    result.text = "Fin.";
    for (const { events } of moves) for (const event of events) event.text = "Quelque chose.";
  });
  const { winner, reason } = RECORDS[game].result;
  expect(checkRecord(reworded)).toMatchObject({ failure: null, outcome: { winner, reason } });
});

test.each([
  ["a die", "craps", ({ moves }) => (moves[2].events[0].dice[1] = turn(moves[2].events[0].dice[1])), 2, /"dice" was/],
  ["a client seed", "craps", ({ moves }) => (moves[0].clientSeed = "mine"), 0, /"dice" was/],
  ["the seed", "craps", (record) => (record.seed = OTHER_SEED), 0, /does not match the commitment.*Move 1 /],
  [
    "the seed and its commitment",
    "craps",
    (record) => Object.assign(record, { seed: OTHER_SEED, commitment: commitmentOf(OTHER_SEED) }),
    0,
    /"dice" was/,
  ],
  ["a stake", "craps-table", ({ moves }) => (moves[0].events[0].amount = 1), 0, /"amount" was 1,/],
  ["a fleet", "battleship", ({ moves }) => (moves[1].move = "place A2 down"), 1, /"seal" was/],
  ["a shot's outcome", "battleship", ({ moves }) => (moves[2].events[0].outcome = "sunk"), 2, /"outcome" was "sunk"/],
  ["a take", "nim", ({ moves }) => (moves[1].move = "take 5"), 1, /not legal/],
  ["a seat", "nim", ({ moves }) => (moves[2].seat = 1), 2, /not seat 1's turn/],
  ["an invented event", "nim", ({ moves }) => moves[0].events.push({ type: "bonus" }), 0, /"bonus" event/],
  ["a move after the end", "nim", ({ moves }) => moves.push(moves[0]), RECORDS.nim.moves.length, /already over/],
])("changing %s fails at the first bad move", (_, game, change, ply, cause) => {
  const { failure, steps } = checkRecord(changed(game, change));
  expect(failure).toEqual({ ply, message: expect.stringMatching(cause) });
  expect(failure.message).toContain(`Move ${ply + 1} (ply ${ply}, `);
  expect(steps).toHaveLength(ply);
});

test.each([
  ["the winner", ({ result }) => (result.winner = 1 - result.winner), /result fails: .*"winner".*after move \d+/],
  ["the reason", ({ result }) => (result.reason = "resigned"), /result fails: .*"reason"/],
  ["the length", ({ moves }) => moves.pop(), /its moves do not finish/],
  ["the ending", (record) => (record.ending = { type: "resigned", seat: 0 }), /cannot have ended/],
  ["a seed that no move uses", (record) => (record.seed = OTHER_SEED), /does not match the commitment.*move 1/],
])("changing %s fails", (_, change, cause) => {
  expect(checkRecord(changed("nim", change)).failure).toEqual({ ply: null, message: expect.stringMatching(cause) });
});

describe("a record written by hand", () => {
  const told = (record) => transcribe(checkRecord(record), voiceFor(0));

  test("is replayed as far as it goes, with the published dice", () => {
    const record = bareRecord("craps", { games: 3 }, [
      { seat: 0, move: "roll", clientSeed: "k3", events: [] },
      { seat: 0, move: "Roll", clientSeed: null, events: null },
    ]);
    expect(told(record)).toMatchObject({
      view: { game: 2, point: 8, wins: 1, losses: 0 },
      result: null,
      transcript: expect.stringMatching(
        /^Game 1\nYou rolled: 7\nNatural! You win!\nGame 2\nYou rolled: 8\nValue point established: 8\n/,
      ),
    });
    expect(findingsOf(checkRecord(record), null, "terminal")[2]).toMatchObject({ verdict: "unproved" });
  });

  test("gets its result from the rules", () => {
    const takes = [4, 4, 4, 4].map((count, ply) => ({ seat: ply % 2, move: `take ${count}` }));
    expect(told(bareRecord("nim", { piles: [16] }, takes))).toMatchObject({
      view: { piles: ["0"] },
      result: { winner: 1 },
    });
  });

  test("shows seat 0 no ship of the other's until it is over", () => {
    const fleets = [
      {
        seat: 1,
        move: "place A1 across",
        events: [{ seal: "ab9db07dd3a02997b65de1b57ea53bc3da7c19600d8b04ad7b4d27b6256f7d72" }],
      },
      { seat: 0, move: "place random" },
    ];
    const record = bareRecord("battleship", { rows: 4, columns: 4, ships: 1 }, fleets);
    expect(told(record).view).toMatchObject({ phase: "firing", target: ["....", "....", "....", "...."] });
    const resigned = { ...record, ending: { type: "resigned", seat: 1 } };
    expect(told(resigned)).toMatchObject({ view: { target: ["***.", "....", "....", "...."] }, result: { winner: 0 } });
    expect(findingsOf(checkRecord(resigned), null, "terminal").at(-1).text).toMatch(/the record's word stands/);
  });
});

test("a seed whose answer was lost counts as the client's own only if the record has it", () => {
  const { commitment, moves } = RECORDS.craps;
  const { 0: first, ...clientSeeds } = moves.map(({ clientSeed }) => clientSeed);
  const verdicts = (sent) =>
    findingsOf(
      checkRecord(RECORDS.craps),
      { commitment, since: 0, clientSeeds, unconfirmedSeeds: { 0: sent }, shown: {} },
      "terminal",
    )
      .filter(({ text }) => /fresh seed|client seed/.test(text))
      .map(({ verdict }) => verdict);
  expect([verdicts(first), verdicts("another")]).toEqual([["proved"], ["unproved"]]);
});
