import { expect, test } from "vitest";
import { distinctNames, slugsOf } from "../../cli/arena/names.ts";
import { scheduleOf } from "../../cli/arena/schedule.ts";
import { eloRatings } from "../../core/competition/elo.ts";
import { pointsTooClose, scoresTooClose } from "../../core/competition/gaps.ts";
import { gauntlet, roundRobin } from "../../core/competition/pairing.ts";
import { CrossTable, ranked } from "../../core/competition/standings.ts";
import { randomFromNumber } from "../../core/fair/random.ts";

function duel(wins, losses, draws = 0) {
  const table = new CrossTable(2);
  for (const [count, points] of [
    [wins, 1],
    [losses, 0],
    [draws, 0.5],
  ])
    for (let game = 0; game < count; game++) table.add(0, 1, points);
  return table;
}

function simulated(strengths, pairings, games, random) {
  const table = new CrossTable(strengths.length);
  for (const [one, other] of pairings)
    for (let game = 0; game < games; game++)
      table.add(one, other, Number(random.fraction() < 1 / (1 + 10 ** ((strengths[other] - strengths[one]) / 400))));
  return table;
}

test.each([2, 3, 4, 7, 30])("a round robin of %i has each pair once, and nobody twice in a round", (size) => {
  const rounds = roundRobin(size);
  const pairs = rounds.flat();
  expect([pairs.length, new Set(pairs.map(String)).size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
  expect(pairs.every(([one, other]) => one < other && other < size)).toBe(true);
  for (const round of rounds) expect(new Set(round.flat()).size).toBe(2 * Math.floor(size / 2));
});

test("a draw is half a point each, and equals share a rank", () => {
  expect(duel(2, 1, 1).totals[1]).toEqual({ played: 4, wins: 1, draws: 1, losses: 2, points: 1.5 });
  expect(ranked([1, 3, 1, 0]).map(({ entrant, rank }) => `${rank}:${entrant}`)).toEqual(["1:1", "2:0", "2:2", "4:3"]);
});

test("two entrants' ratings are those worked out by hand, with one extra draw", () => {
  const [{ value, interval }, other] = eloRatings(duel(75, 25), [[0, 1]]);
  expect(value - other.value).toBeCloseTo(400 * Math.log10(75.5 / 25.5), 4);
  expect(value + other.value).toBeCloseTo(3000, 4);
  expect(interval[1] - value).toBeCloseTo((1.96 * 173.718 * Math.sqrt(1 / 75.5 + 1 / 25.5)) / 2, 1);
  expect(eloRatings(duel(1e5, 0), [[0, 1]])[0].value).toBeCloseTo(1500 + 200 * Math.log10(2e5 + 1), 3);
});

test.each([
  ["a round robin", roundRobin(5).flat()],
  ["a gauntlet", gauntlet([0, 1, 2, 3], [4])],
])("in %s, intervals hold the true rating, and equals are too close to call, 95 times in 100", (_, pairings) => {
  const [strengths, random] = [[1650, 1650, 1300, 1400, 1500], randomFromNumber(1)];
  let [held, called] = [0, 0];
  for (let contest = 0; contest < 1000; contest++) {
    const table = simulated(strengths, pairings, 40, random);
    held += eloRatings(table, pairings).filter(
      ({ interval: [low, high] }, at) => low < strengths[at] && strengths[at] < high,
    ).length;
    called += Number(!pointsTooClose(table, 0, 1));
  }
  expect(Math.abs(held / 5000 - 0.95)).toBeLessThan(0.015);
  expect(Math.abs(called / 1000 - 0.05)).toBeLessThan(0.02);
});

test.each([
  [0, 0, true],
  [3, 0, true],
  [10, 0, false],
  [59, 41, true],
  [61, 39, false],
])("%i to %i is too close to call: %s", (wins, losses, close) => {
  expect(pointsTooClose(duel(wins, losses), 0, 1)).toBe(close);
});

test("scores are compared game by game, so a small steady lead counts", () => {
  const scores = Float64Array.of(30, 60, 45, 70, Number.NaN);
  expect(scoresTooClose(scores, Float64Array.of(31, 61, 46, 72, 10))).toBe(false);
  expect(scoresTooClose(scores, Float64Array.of(61, 31, 72, 46, 10))).toBe(true);
});

test.each([1, 3, 15, 16, 101, 1000, 99_999])(
  "a schedule of %i games has each once, and keeps pairs together",
  (games) => {
    for (const pairings of [[[0, 1]], roundRobin(4).flat()]) {
      const own = scheduleOf({ pairings, games }).filter(({ pairing }) => pairing === pairings.length - 1);
      expect([0, ...own.map(({ to }) => to)]).toEqual([...own.map(({ from }) => from), games]);
      expect(own.filter(({ from }) => from % 2 === 1)).toEqual([]);
    }
  },
);

test("names and their files stay apart, in any letter case", () => {
  expect(distinctNames([["a", "a.py"], ["A", "A.js"], ["b"], ["b"], ["b (2)"]])).toEqual([
    "a.py",
    "A.js",
    "b",
    "b (2)",
    "b (2) (2)",
  ]);
  expect(slugsOf(["../a", "A", "NUL", "?", "é".repeat(99)])).toEqual(["a", "A-2", "NUL-bot", "bot", "é".repeat(24)]);
});
