import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BETS } from "../../../core/games/craps-table/bets.ts";
import { DEFAULT_OPTIONS } from "../../../core/games/craps-table/house.ts";
import { formatMove, parseMove } from "../../../core/games/craps-table/notation.ts";
import { spotsOf } from "../../../core/games/craps-table/preview.ts";
import { play, start, view } from "../../../core/games/craps-table/rules.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { applySteps, rollMove } from "../../../web/games/craps-table/pending.ts";
import { resultsOf } from "../../../web/games/craps-table/results.ts";
import { commandFor, firstChip, rackFor } from "../../../web/games/craps-table/tools.ts";
import { stickCall } from "../../../web/games/craps-table/wording.ts";

const fresh = (options = {}) => view(start({ ...DEFAULT_OPTIONS, ...options }));

function send(table, move, dice = []) {
  const left = [...dice];
  const played = play(table, parseMove(move), { die: () => left.shift() });
  expect(played, move).not.toHaveProperty("refused");
  return { table: view(played.state), events: played.events };
}

const tap = (table, tool, bet) => commandFor(tool, bet, spotsOf(table).get(bet));

describe("pending bets", () => {
  test("go as one command a bet, however many taps they took", () => {
    const { table } = applySteps(fresh(), Array(300).fill("bet pass 1"));
    expect(rollMove(fresh(), table)).toBe("bet pass 300; roll");
  });

  test("that cancel out send nothing", () => {
    const { table } = applySteps(fresh(), ["bet field 5", "remove field"]);
    expect(rollMove(fresh(), table)).toBe("roll");
  });

  test("are passed over where the table no longer takes them, or storage holds something else", () => {
    const { table } = send(fresh(), "roll", [2, 2]);
    expect(applySteps(table, ["bet pass 5", "bet field 5", "leave", "[object Object]"]).steps).toEqual(["bet field 5"]);
  });

  test("as one move do just what the taps showed, and the marks add up to the change in worth", () => {
    const names = BETS.map(({ name }) => name);
    const bet = fc.oneof(
      fc.constantFrom(...names),
      fc.constantFrom("come", "dont-come", "dont-pass", "dont-odds", "buy 4", "place 6"),
      fc.constantFrom(...names.filter((name) => name.includes("come"))),
    );
    const die = fc.integer({ min: 1, max: 6 });
    const taps = fc.array(fc.tuple(fc.constantFrom(1, 25, 100, "remove", "call"), bet), { maxLength: 30, size: "max" });
    const turns = fc.array(fc.tuple(taps, fc.tuple(die, die)), { maxLength: 8 });
    fc.assert(
      fc.property(fc.constantFrom("on-win", "upfront"), turns, (commission, moves) => {
        let before = fresh({ commission, minBet: 5 });
        for (const [tapped, dice] of moves) {
          let shown = before;
          for (const [tool, name] of tapped) {
            const command = tap(shown, tool, name);
            if (!isRefusal(command)) shown = applySteps(shown, [formatMove([command])]).table;
          }
          const { table, events } = send(before, rollMove(before, shown), dice);
          expect(table).toEqual(send(shown, "roll", dice).table);
          const marked = [...resultsOf(events).values()].reduce((total, { net }) => total + net, 0);
          expect(marked).toBe(table.worth - before.worth);
          before = table;
        }
      }),
      { numRuns: 25 },
    );
  });
});

describe("a chip", () => {
  test("is made up to the minimum, and then added as it is", () => {
    const table = fresh({ minBet: 15 });
    expect(tap(table, 5, "field").amount).toBe(1500);
    expect(tap(send(table, "bet field 15").table, 5, "field").amount).toBe(500);
  });

  test("is cut down to the odds allowed, or to the bankroll", () => {
    const { table } = send(fresh({ bankroll: 100 }), "bet pass 10; roll", [2, 2]);
    expect(tap(table, 100, "odds").amount).toBe(3000);
    expect(tap(table, 100, "field").amount).toBe(9000);
  });

  test.each([
    [1, 5000, [1, 5, 25, 100, 500], 5],
    [1, 3, [1], 1],
    [100, 50_000, [25, 100, 500, 1000, 5000], 100],
    [1_000_000, 1_000_000, [100_000, 500_000], 500_000],
  ])("suits limits of %i to %i", (minBet, maxBet, rack, first) => {
    expect(rackFor({ minBet, maxBet })).toEqual(rack);
    expect(firstChip({ minBet, maxBet })).toBe(first);
  });
});

test.each([
  [[3, 4], null, "Natural 7"],
  [[6, 6], null, "Craps 12"],
  [[3, 3], null, "Point is 6"],
  [[3, 3], 6, "Winner 6"],
  [[4, 4], 6, "Hard 8"],
  [[1, 1], 6, "Rolled 2"],
  [[3, 4], 6, "Seven out"],
])("%j with a point of %s is called %s", (dice, point, call) => {
  expect(stickCall({ dice, point })).toBe(call);
});
