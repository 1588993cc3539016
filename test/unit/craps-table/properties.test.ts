import fc from "fast-check";
import { expect, test } from "vitest";
import { BETS, betNamed } from "../../../core/games/craps-table/bets.ts";
import { hint } from "../../../core/games/craps-table/coach.ts";
import { MAX_BANKROLL, MAX_ODDS, MAX_STAKE } from "../../../core/games/craps-table/house.ts";
import { parseMove } from "../../../core/games/craps-table/notation.ts";
import { preview, repeatCommands, spotsOf } from "../../../core/games/craps-table/preview.ts";
import { outcome, play, start, view } from "../../../core/games/craps-table/rules.ts";
import { tableOf } from "../../../core/games/craps-table/state.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { loaded, sit } from "./support.ts";

const options = fc.record({
  bankroll: fc.constantFrom(60, 1000, 100_000),
  minBet: fc.constantFrom(1, 5),
  maxBet: fc.constantFrom(40, 5000),
  odds: fc.constantFrom("3-4-5", 1, 100),
  field12: fc.constantFrom(2, 3),
  commission: fc.constantFrom("on-win", "upfront"),
});
const face = fc.integer({ min: 1, max: 6 });
/** `pick` chooses among the bets that suit the verb, so that odds and travelled bets are reached; `wild` ignores that. */
const intent = fc.record({
  verb: fc.constantFrom("bet", "bet", "bet", "bet", "bet", "remove", "on", "off"),
  pick: fc.nat(),
  wild: fc.constantFrom(...Array(9).fill(false), true),
  amount: fc.integer({ min: 1, max: 3000 }),
});
const moves = fc.array(fc.tuple(fc.array(intent, { maxLength: 3 }), fc.tuple(face, face)), {
  minLength: 15,
  maxLength: 40,
});

function commandFor(state, { verb, pick, wild, amount }) {
  const table = tableOf(state);
  const open = BETS.filter((bet) => table.isOpen(bet)).map(({ name }) => name);
  const timed = open.filter((name) => betNamed(name).opens !== "always");
  const suited = verb === "bet" ? (pick % 2 ? timed : open) : state.bets.map(({ bet }) => bet);
  const names = wild || suited.length === 0 ? BETS.map(({ name }) => name) : suited;
  const bet = names[(pick >> 1) % names.length];
  return verb === "bet" ? { verb, bet, amount } : { verb, bet };
}

function forEachMove(check, numRuns = 50) {
  fc.assert(
    fc.property(options, moves, (options, moves) => {
      let state = start(options);
      for (const [index, [intents, dice]] of moves.entries()) {
        if (outcome(state)) return;
        const last = { verb: index === moves.length - 1 ? "leave" : "roll" };
        const commands = [...intents.map((each) => commandFor(state, each)), last];
        const before = JSON.stringify(state);
        const played = play(state, commands, loaded(dice));
        expect(JSON.stringify(state)).toBe(before);
        check(state, played, commands);
        if (!isRefusal(played)) state = played.state;
      }
    }),
    { numRuns },
  );
}

test("money changes only by what the events say, and is never negative or fractional", () => {
  const met = new Set();
  forEachMove((state, played) => {
    met.add(isRefusal(played) && "refused");
    if (isRefusal(played)) return;
    let { bankroll } = state;
    const stakes = new Map(state.bets.map(({ bet, amount }) => [bet, amount]));
    for (const { type, bet, amount, payout, commission = 0, stays, to } of played.events) {
      met.add(type);
      if (amount === undefined) continue;
      if (type === "placed") {
        stakes.set(bet, (stakes.get(bet) ?? 0) + amount);
        bankroll -= amount + commission;
      } else {
        expect(amount).toBe(stakes.get(bet));
        if (!stays) stakes.delete(bet);
      }
      if (type === "removed" || type === "pushed") bankroll += amount + commission;
      if (type === "won") bankroll += payout - commission + (stays ? 0 : amount);
      if (type === "moved") stakes.set(to, amount);
      expect(Number.isSafeInteger(bankroll) && bankroll >= 0).toBe(true);
    }
    expect(played.state.bankroll).toBe(bankroll);
    expect(new Map(played.state.bets.map(({ bet, amount }) => [bet, amount]))).toEqual(stakes);
    for (const name of stakes.keys()) {
      const flat = BETS[betNamed(name).flat];
      if (flat) expect(stakes.has(flat.name)).toBe(true);
    }
  }, 120);
  expect([...met]).toEqual(expect.arrayContaining(["refused", "removed", "won", "pushed", "moved", "forfeited"]));
});

test("a refused list draws no dice, and the preview refuses it in the same words", () => {
  forEachMove((state, played, commands) => {
    const previewed = preview(view(state), commands.slice(0, -1));
    if (!isRefusal(played)) return expect(previewed).toEqual(view(play(state, commands.slice(0, -1), loaded()).state));
    expect(previewed).toEqual(played);
    expect(play(state, commands, { die: () => expect.unreachable() })).toEqual(played);
  });
});

test("a spot's least and most are exactly what the table accepts, and so are the repeat and the hint", () => {
  forEachMove((state, _, commands) => {
    const table = view(state);
    const accepts = (list) => !isRefusal(preview(table, list));
    const { bet = "buy 4" } = commands[0];
    const { least, most, closed, amount, locked } = spotsOf(table).get(bet);
    const takes = (amount) => amount > 0 && accepts([{ verb: "bet", bet, amount }]);
    if (closed) expect([1, state.options.minBet * 100].map(takes)).toEqual([false, false]);
    else expect([least - 1, least, most, most + 1].map(takes)).toEqual([false, true, true, false]);
    expect(accepts([{ verb: "remove", bet }])).toBe(amount > 0 && locked === null);
    expect(accepts(repeatCommands(table))).toBe(true);
    expect(isRefusal(play(state, parseMove(hint(table).move ?? "roll"), loaded()))).toBe(false);
  }, 25);
});

test("at the limits, no match of 10,000 moves can leave the safe integers", () => {
  const { options } = sit({ bankroll: MAX_BANKROLL, maxBet: MAX_STAKE, odds: MAX_ODDS }).state;
  const most = ({ flat, side }) => 100 * MAX_STAKE * (flat < 0 ? 1 : MAX_ODDS * (side === "do" ? 1 : 2));
  const bets = BETS.map((bet) => ({ bet: bet.name, amount: most(bet) }));
  const bestWins = [4, 6].flatMap((point) =>
    [2, 4, 6, 7, 12].map((total) => {
      const state = { ...start(options), bets, point, made: [4, 5, 8, 9, 10], seen: [2, 3, 4, 5, 8, 9, 10, 11, 12] };
      const { events } = play(state, [{ verb: "roll" }], loaded(total));
      return events.reduce((won, { payout = 0 }) => won + payout, 0);
    }),
  );
  expect(100 * MAX_BANKROLL + 10_000 * Math.max(...bestWins)).toBeLessThan(Number.MAX_SAFE_INTEGER);
});
