import { expect, test } from "vitest";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { analyse, hint } from "../../../core/games/craps-table/coach.ts";
import { THROWS } from "../../../core/games/craps-table/dice.ts";
import { factsOf } from "../../../core/games/craps-table/facts.ts";
import { formatMove } from "../../../core/games/craps-table/notation.ts";
import { repeatCommands } from "../../../core/games/craps-table/preview.ts";
import { play, view } from "../../../core/games/craps-table/rules.ts";
import { loaded, sit } from "./support.ts";

const tips = (move, options?) => analyse(sit(options).roll(4).move(move).view).tips;

test("each total shows what it would do, split where the faces matter", () => {
  const { totals } = analyse(sit().move("bet pass 10; roll", 8).move("bet hard 8 1; bet hop 3-4 1").view);
  const results = (sum) => totals.find(({ total }) => total === sum).results;
  expect(results(8).map(({ net, ways }) => `${net} in ${ways}`)).toEqual(["800 in 4", "1800 in 1"]);
  expect(results(7).at(-1)).toEqual({ net: 400, ways: 2, dice: [[3, 4]] });
  expect(results(2)).toEqual([{ net: -100, ways: 1, dice: [[1, 1]] }]);
  expect(totals.flatMap(({ results }) => results).reduce((sum, { ways }) => sum + ways, 0)).toBe(36);
});

test("at every stage of a hand, the worth expected is the mean of that after each next throw", () => {
  const expected = (seen) => seen.worth - analyse(seen).expectedLoss;
  const random = randomFromNumber(3);
  const table = sit({ bankroll: 1_000_000 });
  for (let roll = 0; roll < 150; roll++) {
    for (const bet of ["fire", "small", "tall", "all", "pass", "odds", "come", "dont-come", "field"]) {
      if (!table.refusal(`bet ${bet} 30`)) table.move(`bet ${bet} 30`);
    }
    const next = THROWS.map(({ low, high }) => play(table.state, [{ verb: "roll" }], loaded([low, high])).state);
    const mean = next.reduce((sum, state) => sum + expected(view(state)), 0) / THROWS.length;
    expect(expected(table.view)).toBeCloseTo(mean, 2);
    table.roll([1 + random.below(6), 1 + random.below(6)]);
  }
});

test("a bet that is off changes nothing on the next roll", () => {
  const { totals, bets } = analyse(sit().move("bet place 6 12").view);
  expect(new Set(totals.flatMap(({ results }) => results.map(({ net }) => net)))).toEqual(new Set([0]));
  expect(bets[0]).toMatchObject({ working: false, pays: "7:6", chance: { exact: "5/11" } });
});

test("a stake that rounds badly is pointed out, with one that the player can make", () => {
  expect(tips("bet place 6 10")).toMatchObject([
    { move: "bet place 6 2", text: expect.stringContaining("12 pays 14") },
  ]);
  expect(tips("bet place 6 10", { bankroll: 10 })).toMatchObject([{ move: "remove place 6; bet place 6 6" }]);
  expect(tips("bet place 6 12")).toEqual([]);
});

test.each([
  ["big 6", {}, "place 6"],
  ["buy 8", {}, "place 8"],
  ["place 4", {}, "buy 4"],
  ["hard 10", {}, "buy 10"],
  ["buy 5", { commission: "upfront" }, "place 5"],
  ["any-seven", {}, "lay 4"],
  ["horn", {}, "field"],
  ["lay 4", {}, "dont-come"],
])("a better bet than %s at %j is %s", (bet, options, better) => {
  expect(tips(`bet ${bet} 60`, options)).toMatchObject([{ move: `remove ${bet}; bet ${better} 60` }]);
});

test("the best bet for a purpose gets no tip", () => {
  expect(tips("bet buy 4 60; bet place 8 60; bet come 5; bet field 5")).toEqual([]);
});

test("a don't pass with a point is called luck already had, not an edge", () => {
  const advice = hint(sit().move("bet dont-pass 30; roll", 4).view);
  expect(advice.expectedLoss).toBe(-1000);
  expect(advice.text).toMatch(/luck already had: making these bets costs 0\.41.*No mix of bets/);
});

test("an empty table gets no move", () => {
  expect(hint(sit().view)).toMatchObject({ move: null, expectedLoss: 0 });
});

test("payouts are told in words", () => {
  const { options } = sit().state;
  expect(factsOf("field", options).pays).toBe("1:1 on 3, 4, 9, 10 or 11; 2:1 on 2; 3:1 on 12");
  expect(factsOf("odds", options, 5).pays).toBe("3:2");
  expect(factsOf("lay 4", options).pays).toBe("1:2, less 5% of the win");
});

test("repeat puts back the last bets that are open now", () => {
  const table = sit()
    .move("bet pass 10; roll", 4)
    .move("bet odds 20; bet place 6 12; on place 6; bet field 5; roll", 7);
  expect(formatMove(repeatCommands(table.view))).toBe("bet pass 10; bet place 6 12; on place 6; bet field 5");
});
