import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { nim } from "../../../core/games/nim/index.ts";
import { after, isLegal, readPosition } from "../../../core/games/nim/position.ts";
import { isLost } from "../../../core/games/nim/strategy.ts";
import { zeckendorf } from "../../../core/games/nim/theory/fibonacci.ts";
import { findPattern, grundyValue } from "../../../core/games/nim/theory/subtraction.ts";
import { safePair } from "../../../core/games/nim/theory/wythoff.ts";
import { isRefusal } from "../../../core/refusal.ts";
import cases from "../../cases/nim.json";
import { searcher } from "./search.ts";
import { attempt, begin, pileLists, takeSets, viewOf } from "./support.ts";

const random = randomFromNumber(1);
const expert = (view) => nim.opponent.choose(view, "expert", random);

/** The positions where the expert disagrees with the search. With `longest`, it must also stall as well as can be. */
function disagreements(rules, lists, { limit = undefined, longest = false } = {}, search = searcher(rules)) {
  return lists.filter((piles) => {
    const moves = search.moves({ piles, limit });
    if (moves.length === 0) return false;
    const view = { misere: false, ...rules, piles: piles.map(String), limit: limit?.toString() };
    const text = nim.formatMove(expert(view), view);
    const chosen = moves.find((move) => move.text === text);
    const { wins, length } = search.solve({ piles, limit });
    if (!chosen || isLost(readPosition(view)) === wins) return true;
    return wins ? search.solve(chosen).wins : longest && search.solve(chosen).length !== length - 1;
  });
}

describe("against exhaustive search", () => {
  describe.each([false, true])("misère %s", (misere) => {
    test("basket", () => {
      expect(disagreements({ variant: "basket", misere }, pileLists(1, 200), { limit: 4, longest: true })).toEqual([]);
    });

    test.each([undefined, 1, 2, 3, 4, 5, 6])("heaps with maxTake %s", (limit) => {
      const lists = [...pileLists(1, 20), ...pileLists(2, 15), ...pileLists(3, 8), ...pileLists(4, 4)];
      const longest = limit === undefined && !misere;
      expect(disagreements({ variant: "heaps", misere }, lists, { limit, longest })).toEqual([]);
    });

    test("ten heaps", () => {
      const lists = pileLists(3, 3).map((piles) => [...piles, 1, 1, 1, 1, 1, 0, 1]);
      expect(disagreements({ variant: "heaps", misere }, lists)).toEqual([]);
    });

    test("subtraction on two piles, with every set of takes up to 6", () => {
      for (const takes of takeSets(6)) {
        expect(disagreements({ variant: "subtraction", misere, takes }, pileLists(2, 14)), `${takes}`).toEqual([]);
      }
    });

    test.each([[[1, 3, 4]], [[2, 5, 6]], [[2, 4, 7]], [[3, 7, 8, 12]], [[4, 9, 12]], [[1, 2, 6, 8, 11, 12]]])(
      "subtraction of %j on one, two and three piles",
      (takes) => {
        const lists = [...pileLists(1, 150), ...pileLists(2, 28), ...pileLists(3, 10)];
        expect(disagreements({ variant: "subtraction", misere, takes }, lists)).toEqual([]);
      },
    );
  });

  test("fibonacci, under every limit", () => {
    const rules = { variant: "fibonacci" };
    const search = searcher(rules);
    for (let limit = 1; limit <= 60; limit++) {
      expect(disagreements(rules, pileLists(1, 60), { limit }, search), `limit ${limit}`).toEqual([]);
    }
  });

  test("wythoff", () => {
    expect(disagreements({ variant: "wythoff" }, pileLists(2, 40), { longest: true })).toEqual([]);
  });
});

test("every allowed set of takes has the period found, and the property that misère play rests on", () => {
  const sets = takeSets(12);
  expect(sets).toHaveLength(2509);
  const faulty = sets.filter((takes) => {
    const pattern = findPattern(takes);
    const values = [];
    for (let pile = 0; pile < 2 * pattern.values.length + 24; pile++) {
      const reached = takes.filter((take) => take <= pile).map((take) => values[pile - take]);
      const value = [0, 1, 2, 3, 4, 5, 6].find((candidate) => !reached.includes(candidate));
      if (value === 0 && reached.length > 0 && !reached.includes(1)) return true;
      if (Number(grundyValue(pattern, BigInt(pile))) !== value) return true;
      values.push(value);
    }
    return false;
  });
  expect(faulty).toEqual([]);
});

test.each(cases.positions)("the worked example $options", ({ options, winning }) => {
  const state = begin(options);
  const places = state.piles.length === 1 ? [""] : ["1", "2", "3", "4", "both"].map((pile) => ` from ${pile}`);
  const candidates = places.flatMap((place) => Array.from({ length: 21 }, (_, index) => `take ${index + 1}${place}`));
  const found = candidates.filter((text) => {
    const played = attempt(state, text);
    return !isRefusal(played) && isLost(readPosition(played.state));
  });
  expect(found).toEqual(winning);
  const advice = nim.coach.hint(viewOf(state), random);
  expect(advice.winning).toBe(winning.length > 0);
  expect(advice.move).toBe(nim.formatMove(expert(viewOf(state)), state));
  expect(winning.includes(advice.move)).toBe(winning.length > 0);
});

describe("at any size", () => {
  const huge = fc
    .integer({ min: 1, max: 1000 })
    .chain((digits) => fc.bigInt(16n, 10n ** BigInt(digits) + 15n))
    .filter((pile) => pile < 10n ** 1000n);

  test("a safe pair is floor(d × φ), also where floats fail", () => {
    expect(safePair(102334155n)[0]).toBe(165580140n);
    // x / d is below φ exactly when x² < xd + d².
    const below = (x, d) => x * x < x * d + d * d;
    fc.assert(fc.property(huge, (d) => below(safePair(d)[0], d) && !below(safePair(d)[0] + 1n, d)));
  });

  test("a Zeckendorf sum adds up, from Fibonacci numbers that are never neighbours", () => {
    const index = new Map();
    for (let [a, b] = [1n, 2n]; index.size < 4800; [a, b] = [b, a + b]) index.set(a.toString(32), index.size);
    const check = (pile) => {
      const terms = zeckendorf(pile);
      const places = terms.map((term) => index.get(term.toString(32)));
      expect(terms.reduce((sum, term) => sum + term)).toBe(pile);
      expect(places.every((place, at) => place >= (places[at + 1] ?? -2) + 2)).toBe(true);
    };
    fc.assert(fc.property(huge, check), { numRuns: 20 });
  });

  test("the expert's move is legal, and turns a won position into a lost one", () => {
    const piles = (minLength, maxLength) => fc.array(huge.map(String), { minLength, maxLength });
    const misere = fc.boolean();
    const game = (variant, rest) => fc.record({ variant: fc.constant(variant), ...rest });
    const games = fc.oneof(
      game("basket", { piles: piles(1, 1), misere }),
      game("heaps", {
        piles: piles(1, 10),
        misere,
        maxTake: fc.option(fc.integer({ min: 1, max: 1e9 }), { nil: undefined }),
      }),
      game("subtraction", { piles: piles(1, 10), misere, takes: fc.constantFrom(...takeSets(12)) }),
      game("fibonacci", { piles: piles(1, 1) }),
      game("wythoff", { piles: piles(2, 2) }),
    );
    const check = (options) => {
      const view = viewOf(begin(options));
      const position = readPosition(view);
      const move = expert(view);
      expect(isLegal(position, move)).toBe(true);
      expect(isLost(after(position, move))).toBe(!isLost(position));
    };
    fc.assert(fc.property(games, check), { numRuns: 200 });
  });
});
