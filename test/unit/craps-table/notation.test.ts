import fc from "fast-check";
import { expect, test } from "vitest";
import { BETS } from "../../../core/games/craps-table/bets.ts";
import { formatMove, parseMove } from "../../../core/games/craps-table/notation.ts";
import { isRefusal } from "../../../core/refusal.ts";

test.each([
  ["BET dont_pass 10 ;; Roll;", "bet dont-pass 10; roll"],
  ["bet don't come odds 5 45", "bet dont-come-odds 5 45"],
  ["ｂｅｔ ｐｌａｃｅ ６ １２；ｒｏｌｌ", "bet place 6 12; roll"],
  ["bet place 6 1 200", "bet place 6 1200"],
  ["bet place 6 120", "bet place 6 120"],
  ["bet place6 $12", "bet place 6 12"],
  ["bet place-8 for 12 chips", "bet place 8 12"],
  ["bet pass 5 000", "bet pass 5000"],
  ["bet come 6", "bet come 6"],
  ["bet $10 on the pass line", "bet pass 10"],
  ["bet 12 on place 6", "bet place 6 12"],
  ["bet 5 on any 7", "bet any-seven 5"],
  ["bet any-7 5", "bet any-seven 5"],
  ["yo 1\nhardway 8 2\r\nroll", "bet eleven 1; bet hard 8 2; roll"],
  ["bet hop 5-2 1; bet hop 3 3 1", "bet hop 2-5 1; bet hop 3-3 1"],
  ["bet C&E 2", "bet ce 2"],
  ["remove Don’t Come 5; OFF come odds 6", "remove dont-come 5; off come-odds 6"],
])("reads %j", (typed, means) => {
  expect(formatMove(parseMove(typed))).toBe(means);
});

test.each([
  ["", /empty.*"roll"/],
  ["shoot", /"shoot" is not a command/],
  ["bet banana 5", /does not name a bet\. The bets are pass, odds/],
  ["bet", /The bet is missing/],
  ["bet place 7 10", /4, 5, 6, 8, 9 or 10/],
  ["bet hard 5 1", /4, 6, 8 or 10/],
  ["bet hop 1-7 1", /two faces from 1 to 6/],
  ["bet place 6", /How many chips/],
  ["bet pass 0", /more than 0/],
  ["bet pass-10", /negative/],
  ["bet pass 2.505", /could mean/],
  ["bet pass 1,5", /more than one number/],
  ["bet come 6 100", /one stake, or a number and a stake/],
  ["bet odds 6 100", /one stake, or a number and a stake/],
  ["bet 5 on field 100", /Give its name alone/],
  ["bet 200 on come 1", /Give its name alone/],
  ["bet 100 on hop 2", /two faces/],
  ["bet 6 on place", /names its number/],
  [`bet pass ${"9".repeat(30)}`, /over every limit/],
  ["remove pass 5", /name alone/],
  ["roll; bet pass 5", /"roll" must be the last/],
  ["leave; roll", /"leave" must be the last/],
  ["bet pass 1;".repeat(201), /at most 200 commands/],
])("refuses case %#, naming the cause", (typed, cause) => {
  expect(parseMove(typed).refused).toMatch(cause);
});

test("every command that a table can accept round-trips", () => {
  const bet = fc.constantFrom(...BETS.filter(({ opens }) => opens !== "by-travel").map(({ name }) => name));
  const command = fc.oneof(
    fc.record({ verb: fc.constant("bet"), bet, amount: fc.integer({ min: 1, max: 2e10 }) }),
    fc.record({ verb: fc.constantFrom("remove", "on", "off"), bet: fc.constantFrom(...BETS.map(({ name }) => name)) }),
  );
  fc.assert(
    fc.property(fc.array(command, { minLength: 1 }), (commands) => {
      expect(parseMove(formatMove(commands))).toEqual(commands);
    }),
    { numRuns: 300 },
  );
});

test("any text is read or refused, briefly and without control codes", () => {
  const word = fc.constantFrom(
    ..."bet on come odds hop place constructor 6 10 000 $ - , ; . \x1b".split(" "),
    " ",
    " ",
  );
  const short = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(word).map((words) => words.join(" ")),
  );
  const long = fc.tuple(short, word, word).map(([head, a, b]) => `bet ${head}`.padEnd(16_384, a + b));
  fc.assert(
    fc.property(fc.oneof(short, long), (text) => {
      const move = parseMove(text);
      if (isRefusal(move)) expect(move.refused).toMatch(/^\P{Cc}{1,500}$/u);
      else expect(move.length).toBeGreaterThan(0);
    }),
    { numRuns: 600 },
  );
});
