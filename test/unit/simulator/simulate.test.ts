import fc from "fast-check";
import { expect, test } from "vitest";
import { toCsv } from "../../../core/simulator/export.ts";
import { NAMED_STRATEGIES } from "../../../core/simulator/named.ts";
import { simulate } from "../../../core/simulator/simulate.ts";
import { quantile, Sketch } from "../../../core/simulator/sketch.ts";
import { Average, proportion } from "../../../core/statistics.ts";
import { planOf } from "./support.ts";

const ALL = NAMED_STRATEGIES.map(({ id }) => id);

test("a seed gives the same dice to each strategy, whichever others run", () => {
  const [alone] = simulate(planOf(["iron-cross"], { sessions: 50 })).results;
  const [, beside] = simulate(planOf(["pass", "iron-cross"], { sessions: 50 })).results;
  expect([beside.mean, beside.spread]).toEqual([alone.mean, alone.spread]);
  expect(simulate(planOf(["iron-cross"], { sessions: 50, seed: 2 })).results[0].mean).not.toEqual(alone.mean);
  const [, twin] = simulate(planOf(["pass", "pass"], { sessions: 50 })).results;
  expect([twin.strategy.name, twin.versusFirst]).toEqual(["Pass line (2)", { value: 0, interval: [0, 0] }]);
});

test("every named strategy loses what its edges say, even in sessions cut short by a goal", () => {
  const sessions = 4000;
  const { results } = simulate(planOf(ALL, { sessions, rolls: 12, winGoal: 40, lossLimit: 200 }));
  for (const { mean, deviation, expectedLoss, final, histogram, endings } of results) {
    expect(expectedLoss).toBeGreaterThan(0);
    expect(Math.abs(mean.value + expectedLoss)).toBeLessThan((4 * deviation) / Math.sqrt(sessions));
    expect(final.worst).toBeGreaterThanOrEqual(-200);
    expect(histogram.reduce((sum, count) => sum + count)).toBe(sessions);
    expect(Object.values(endings).reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1);
  }
});

test("the chance of ruin matches the gambler's ruin formula", () => {
  const plan = planOf(["pass"], { bankroll: 30, winGoal: 20, rolls: 100_000, sessions: 20_000 });
  const [{ endings, final }] = simulate(plan).results;
  const ratio = 251 / 244;
  expect(Math.abs(endings.ruin.value - (1 - (ratio ** 3 - 1) / (ratio ** 5 - 1)))).toBeLessThan(0.01);
  expect([final.worst, final.best]).toEqual([-30, 20]);
});

test("the spread runs from nothing to the final results", () => {
  const [{ spread, final }] = simulate(planOf(["field"], { sessions: 200, rolls: 3 })).results;
  expect(spread.map(({ roll }) => roll)).toEqual([0, 1, 2, 3]);
  expect(spread[1]).toMatchObject({ p5: -10, median: -10, p75: 10 });
  expect(spread[3].p95).toBe(final.p95);
});

test("progress is told within one long session, which has no interval", () => {
  const heard = [];
  const plan = planOf(["pass"], { sessions: 1, rolls: 1_250_000, bankroll: 1e9 });
  const [{ mean }] = simulate(plan, (done) => heard.push(done)).results;
  expect([heard, mean.interval]).toEqual([[0.4, 0.8], null]);
});

test("a sketch's quantile is within 0.4% of the true one, at any size", () => {
  const values = fc.array(fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.integer({ min: -900, max: 900 })), {
    minLength: 1,
    size: "medium",
  });
  fc.assert(
    fc.property(values, fc.constantFrom(0.05, 0.5, 0.95), (values, share) => {
      const sketch = new Sketch();
      for (const value of values) sketch.add(value);
      const exact = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
      expect(Math.abs(quantile(sketch.bins(), share) - exact)).toBeLessThanOrEqual(Math.abs(exact) / 256);
    }),
  );
});

test("intervals match the textbook", () => {
  const average = new Average();
  for (const value of [2, 4, 4, 4, 5, 5, 7, 9]) average.add(value);
  expect(average.estimate().interval[1]).toBeCloseTo(5 + 2.3646 * Math.sqrt(32 / 7 / 8), 2);
  expect(proportion(0, 100).interval[1]).toBeCloseTo(0.037, 3);
  expect(proportion(50, 100).interval[0]).toBeCloseTo(0.4038, 4);
});

test.each([
  ["=1+1", "'=1+1,"],
  ["@SUM(A1)", "'@SUM(A1),"],
  ["-2", "'-2,"],
  ['a, "b"', '"a, ""b""",'],
  ["a;=1", `"a;'=1",`],
])("the name %s stays text in a spreadsheet", (name, written) => {
  const report = simulate(planOf(["pass"], { sessions: 2 }));
  report.results[0].strategy.name = name;
  expect(toCsv(report).split("\r\n")[1].startsWith(written)).toBe(true);
});
