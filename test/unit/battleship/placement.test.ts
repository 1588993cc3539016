import { describe, expect, test } from "vitest";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { type Berth, cellsOf } from "../../../core/games/battleship/berth.ts";
import { type FleetRules, fleetFault, formatFleet } from "../../../core/games/battleship/fleet.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { cannotFit } from "../../../core/games/battleship/placement/bounds.ts";
import { pack } from "../../../core/games/battleship/placement/pack.ts";
import { drawFleet, randomFleet } from "../../../core/games/battleship/placement/random.ts";
import { shuffle } from "../../../core/games/battleship/placement/shuffle.ts";
import { tightFleet } from "../../bench/battleship/tight-fleets.ts";
import { allFleets, fits } from "./exhaustive.ts";
import HARD_FLEETS from "./hard-fleets.json";

const times = (count: number, length: number) => new Array(count).fill(length);

/** Every list of lengths, longest first, that takes no more than `cells`. */
function* fleetsWithin(longest: number, cells: number, cost: (length: number) => number): Generator<number[]> {
  for (let length = longest; length > 0; length--) {
    if (cost(length) > cells) continue;
    yield [length];
    for (const rest of fleetsWithin(length, cells - cost(length), cost)) yield [length, ...rest];
  }
}

function expectPlaced(rules: FleetRules, seed = 1) {
  expect(battleship.options.safeParse(rules).error, JSON.stringify(rules)).toBeUndefined();
  expect(fleetFault(rules, randomFleet(rules, randomFromNumber(seed))), JSON.stringify(rules)).toBeNull();
}

describe("whether a fleet fits", () => {
  test.each([
    [1, 9, true],
    [2, 7, true],
    [3, 6, true],
    [4, 4, true],
    [1, 9, false],
    [3, 8, false],
    [5, 5, false],
    [6, 4, false],
    [5, 6, false],
  ])("agrees with an exhaustive search for every fleet on %i by %i, touching %s", (rows, columns, touching) => {
    const gap = touching ? 0 : 1;
    const area = (length: number) => (length + gap) * (1 + gap);
    for (const ships of fleetsWithin(Math.max(rows, columns), (rows + gap) * (columns + gap), area)) {
      const rules = { rows, columns, ships, touching };
      if (fits(rules)) {
        expect(cannotFit(rules), ships.join()).toBe(false);
        expectPlaced(rules);
      } else expect(pack(rules), ships.join()).toBe("impossible");
    }
  });

  test.each([
    ["a full grid", 10, 10, times(20, 5), true],
    ["a pinwheel", 5, 5, times(8, 3), true],
    ["a pinwheel of blocks", 26, 26, times(20, 15), false],
    ["every other cell", 7, 7, times(16, 1), false],
    ["every other row", 26, 26, times(13, 26), false],
    ["the longest ships", 26, 26, times(20, 26), true],
    ["one cell", 1, 1, [1], true],
    ["one column", 26, 1, [5, 4, 3, 3, 2, 4], false],
  ])("%s is placed", (_, rows, columns, ships, touching) => {
    expectPlaced({ rows, columns, ships, touching });
  });

  test("fleets grown until they jam are placed", () => {
    const random = randomFromNumber(1);
    for (let seed = 0; seed < 100; seed++) expectPlaced(tightFleet(random, 3000), seed);
  });

  // Records hold options like these, which only a late plan of the search can fit.
  test.each(HARD_FLEETS)("once accepted, always accepted: $ships on $rows by $columns", (rules) => {
    expectPlaced(rules);
  });

  test.each([
    [{ rows: 4, columns: 4, ships: [5] }, "length 5 cannot fit on the 4 by 4 grid. The longest allowed is 4."],
    [{ rows: 4, columns: 4, ships: 6 }, "needs 18 cells, and the 4 by 4 grid has 16"],
    [{ rows: 6, columns: 6, ships: times(9, 4) }, "cannot fit on the 6 by 6 grid, however they lie"],
    [{ rows: 8, columns: 8, ships: times(17, 1), touching: false }, "without touching, however they lie"],
    [{ rows: 26, columns: 26, ships: times(14, 26), touching: false }, "however they lie"],
    [{ rows: 26, columns: 26, ships: times(18, 17), touching: false }, "A long search found no way"],
  ])("%j is refused with the cause", (options, cause) => {
    expect(battleship.options.safeParse(options).error?.issues).toMatchObject([
      { path: ["ships"], message: expect.stringContaining(cause) },
    ]);
  });
});

describe("random fleets", () => {
  /** Pearson's statistic, in standard deviations above what a uniform draw gives. */
  function unevenness(rules: FleetRules, each: number, draw: () => readonly Berth[] | null) {
    const counts = new Map(allFleets(rules).map((fleet) => [JSON.stringify(fleet), 0]));
    const { size } = counts;
    for (let drawn = 0; drawn < each * size; drawn++) {
      const key = JSON.stringify(draw()?.map((berth) => cellsOf(berth, rules.columns)));
      counts.set(key, (counts.get(key) ?? Number.NaN) + 1);
    }
    const statistic = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    return (statistic - size + 1) / Math.sqrt(2 * size);
  }

  const small = [
    { rows: 3, columns: 3, ships: [3, 2, 1], touching: true },
    { rows: 3, columns: 4, ships: [3, 2, 2], touching: false },
    { rows: 2, columns: 4, ships: [2, 2, 2, 2], touching: true },
  ];

  test.each(small)("are drawn uniformly: %j", (rules) => {
    const random = randomFromNumber(2);
    expect(unevenness(rules, 200, () => drawFleet(rules, random))).toBeLessThan(3.5);
  });

  test.each(small)("are as good as uniform when stirred: %j", (rules) => {
    const random = randomFromNumber(3);
    expect(unevenness(rules, 25, () => shuffle(rules, pack(rules) as Berth[], random))).toBeLessThan(3.5);
  });

  test.each([{}, { ships: times(20, 5) }, { rows: 26, columns: 26, ships: times(20, 9), touching: false }])(
    "do not repeat: %j",
    (options) => {
      const rules = battleship.options.parse(options);
      const random = randomFromNumber(4);
      expect(new Set(Array.from({ length: 50 }, () => formatFleet(randomFleet(rules, random)))).size).toBe(50);
    },
  );
});
