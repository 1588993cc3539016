import { expect, test } from "vitest";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { nim } from "../../../core/games/nim/index.ts";
import { searcher } from "./search.ts";
import { begin, playAll, viewOf } from "./support.ts";

function shares(level, state, draws = 3000) {
  const random = randomFromNumber(7);
  const share = {};
  for (let draw = 0; draw < draws; draw++) {
    const move = nim.formatMove(nim.opponent.choose(viewOf(state), level, random), state);
    share[move] = (share[move] ?? 0) + 1 / draws;
  }
  return share;
}

test.each([
  { variant: "wythoff", piles: [2, 3] },
  { variant: "subtraction", piles: [1, 5, 9], takes: [2, 5, 6] },
])("easy plays every legal move of %j equally often", (options) => {
  const legal = searcher(options).moves({ piles: options.piles });
  const share = shares("easy", begin(options));
  expect(Object.keys(share).sort()).toEqual(legal.map((move) => move.text).sort());
  for (const value of Object.values(share)) expect(Math.abs(value - 1 / legal.length)).toBeLessThan(0.03);
});

test("easy draws from the whole of a huge pile", () => {
  const counts = Object.keys(shares("easy", begin({ variant: "heaps", piles: ["googol"] }), 400));
  const upper = counts.filter((move) => BigInt(move.slice(5)) > 5n * 10n ** 99n);
  expect(counts).toHaveLength(400);
  expect(Math.abs(upper.length - 200)).toBeLessThan(40);
});

test("medium usually finds the win, and sometimes does not", () => {
  const found = shares("medium", begin({}))["take 1"];
  expect(found).toBeGreaterThan(0.65);
  expect(found).toBeLessThan(0.85);
});

test("medium never misses a win on the spot, nor hands one over", () => {
  const basket = (misere, last) => playAll(begin({ piles: [16], misere }), "4", "4", last);
  expect(Object.keys(shares("medium", basket(false, "4"), 200))).toEqual(["take 4"]);
  expect(Object.keys(shares("medium", basket(true, "4"), 200))).toEqual(["take 3"]);
  expect(Object.keys(shares("medium", basket(false, "1"), 200)).sort()).toEqual(["take 1", "take 2"]);
});
