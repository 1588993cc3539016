/** Solves each bet as a Markov chain over the live game's own `play`, in exact fractions. */
import { expect, test } from "vitest";
import { BETS } from "../../../core/games/craps-table/bets.ts";
import { analyse } from "../../../core/games/craps-table/coach.ts";
import { factsOf } from "../../../core/games/craps-table/facts.ts";
import { formatFraction, fraction, product, sum, toNumber } from "../../../core/games/craps-table/fraction.ts";
import { play, view } from "../../../core/games/craps-table/rules.ts";
import { loaded, sit } from "./support.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const PAIRS = FACES.flatMap((low) => FACES.slice(low - 1).map((high) => [low, high]));
const ZERO = fraction(0);

/** Small, tall and all look only at the totals seen, and only the fire bet looks at the points made. */
function keyOf({ bets, point, made, seen }) {
  const names = bets.map(({ bet }) => bet);
  if (names.some((name) => ["small", "tall", "all"].includes(name))) return `${seen}`;
  return `${names}|${point}|${names.includes("fire") ? made : ""}`;
}

/** The mean of `reward` at the roll that decides the bets on the table. */
function expectation(start, reward) {
  const equations = new Map();
  const states = new Map([[keyOf(start), start]]);
  for (const [key, state] of states) {
    const terms = new Map();
    for (const dice of PAIRS) {
      const chance = fraction(dice[0] === dice[1] ? 1 : 2, 36);
      const next = play(state, [{ verb: "roll" }], loaded(dice));
      const decided = next.events.find(({ type }) => ["won", "lost", "pushed"].includes(type));
      const to = decided ? "end" : keyOf(next.state);
      if (!decided && !states.has(to)) states.set(to, next.state);
      const term = decided ? product(chance, fraction(reward(next.state, decided))) : chance;
      terms.set(to, sum([terms.get(to) ?? ZERO, term]));
    }
    equations.set(key, terms);
  }
  let solved = [];
  for (const [key, terms] of [...equations].reverse()) {
    equations.delete(key);
    const loop = terms.get(key) ?? ZERO;
    terms.delete(key);
    solved = [...terms].map(([to, term]) => [to, product(term, fraction(loop.bottom, loop.bottom - loop.top))]);
    for (const other of equations.values()) {
      const weight = other.get(key);
      if (!other.delete(key)) continue;
      for (const [to, term] of solved) other.set(to, sum([other.get(to) ?? ZERO, product(weight, term)]));
    }
  }
  return new Map(solved).get("end");
}

function meanLoss({ state }) {
  const before = view(state).worth;
  return expectation(state, (after) => before - view(after).worth);
}

function derive(bet, options = {}) {
  const table = sit(options);
  if (bet.endsWith("come")) table.roll(4);
  table.move(`bet ${bet} 12`);
  const outlay = table.view.worth - table.view.bankroll;
  return {
    edge: product(meanLoss(table), fraction(1, outlay)),
    chance: () => expectation(table.state, (_, event) => (event.type === "won" ? 1 : 0)),
    facts: factsOf(bet, table.state.options),
  };
}

const mirrored = (kind, edges, options?) =>
  [4, 5, 6].flatMap((n, index) => [n, 14 - n].map((number) => [`${kind} ${number}`, edges[index], options]));
const UPFRONT = { commission: "upfront" };
const EDGES = [
  ...Object.entries({
    pass: "7/495",
    come: "7/495",
    "dont-pass": "3/220",
    "dont-come": "3/220",
    "hard 4": "1/9",
    "hard 10": "1/9",
    "hard 6": "1/11",
    "hard 8": "1/11",
    "big 6": "1/11",
    "big 8": "1/11",
    field: "1/36",
    "any-seven": "1/6",
    "any-craps": "1/9",
    two: "5/36",
    twelve: "5/36",
    three: "1/9",
    eleven: "1/9",
    horn: "1/8",
    world: "2/15",
    ce: "1/9",
  }).map(([bet, edge]) => [bet, edge, {}]),
  ["field", "1/18", { field12: 2 }],
  ...mirrored("place", ["1/15", "1/25", "1/66"]),
  ...mirrored("buy", ["1/60", "1/50", "1/44"]),
  ...mirrored("lay", ["1/60", "1/50", "1/44"]),
  ...mirrored("buy", ["1/21", "1/21", "1/21"], UPFRONT),
  ...mirrored("lay", ["1/41", "1/31", "1/25"], UPFRONT),
  ...PAIRS.map(([low, high]) => [`hop ${low}-${high}`, low === high ? "5/36" : "1/9", {}]),
];
const BONUS_EDGES = [
  ["fire", "20.763"],
  ["small", "18.303"],
  ["tall", "18.303"],
  ["all", "20.609"],
];

test.each(EDGES)("%s has an edge of %s with %j, and the coach agrees", (bet, expected, options) => {
  const { edge, chance, facts } = derive(bet, options);
  expect(formatFraction(edge)).toBe(expected);
  expect(facts.edge.exact).toBe(expected);
  expect(facts.chance.exact).toBe(formatFraction(chance()));
});

test.each(BONUS_EDGES)("%s has an edge of %s percent, and the coach has the same fraction", (bet, expected) => {
  const { edge, facts } = derive(bet);
  expect((100 * toNumber(edge)).toFixed(3)).toBe(expected);
  expect(facts.edge.exact).toBe(formatFraction(edge));
});

test.each([4, 5, 6, 8, 9, 10])("odds on the %i add nothing to the loss, on or off", (n) => {
  const other = n === 4 ? 5 : 4;
  for (const [table, odds] of [
    [sit().move("bet pass 10; roll", n), "odds"],
    [sit().move("bet dont-pass 10; roll", n), "dont-odds"],
    [sit().roll(other).move("bet come 10; roll", n), `come-odds ${n}`],
    [sit().roll(other).move("bet dont-come 10; roll", n), `dont-come-odds ${n}`],
  ]) {
    const bare = meanLoss(table);
    expect(meanLoss(table.move(`bet ${odds} 30`))).toEqual(bare);
    expect(factsOf(odds, table.state.options, table.state.point).edge.exact).toBe("0");
  }
});

test("no bet that can be made is left out", () => {
  const derived = new Set([...EDGES, ...BONUS_EDGES].map(([bet]) => bet));
  const missing = BETS.filter(({ name, opens }) => !derived.has(name) && !["behind-flat", "by-travel"].includes(opens));
  expect(missing).toEqual([]);
});

test.each([
  ["a pass bet with a point", () => sit().move("bet pass 10; roll", 4)],
  ["a don't come bet on its number", () => sit().roll(4).move("bet dont-come 10; roll", 9)],
  ["a stake that rounds", () => sit().move("bet place 6 10")],
  ["a lay with its commission paid", () => sit(UPFRONT).move("bet lay 5 7")],
  ["a fire bet under way", () => sit().move("bet fire 1").roll(4, 4, 5, 5, 9, 9, 6)],
  ["a small bet under way", () => sit().move("bet small 1").roll(2, 3, 8, 9, 10, 11)],
])("the coach's expected loss is exact for %s", (_, setUp) => {
  const table = setUp();
  expect(analyse(table.view).expectedLoss).toBeCloseTo(toNumber(meanLoss(table)), 3);
});
