import { describe, expect, test } from "vitest";
import { pick, randomFromNumber } from "../../../core/fair/random.ts";
import { aim } from "../../../core/games/battleship/expert/aim.ts";
import { fleetFault, shipCells } from "../../../core/games/battleship/fleet.ts";
import { cellAt, cellIndex, cellName } from "../../../core/games/battleship/grid.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { GUNNERS } from "../../../core/games/battleship/opponent.ts";
import { randomFleet } from "../../../core/games/battleship/placement/random.ts";
import { sink } from "../../bench/battleship/range.ts";
import { tightFleet } from "../../bench/battleship/tight-fleets.ts";
import { allFleets, answer, fewestMisses, shareOn } from "./exhaustive.ts";
import { position } from "./support.ts";

const optionsOf = (options: object) => battleship.options.parse(options);
const placed = (fleet: number[][], options) =>
  fleet.map(([first, second]) => ({
    ...cellAt(first, options),
    direction: second - first === options.columns ? "down" : "across",
  }));

/** Plays random games, and shows `check` each view with the fleets that would have given the same answers. */
function everyPosition(settings: object, games: number, check) {
  const options = optionsOf(settings);
  const fleets = allFleets(options);
  const random = randomFromNumber(1);
  for (let game = 0; game < games; game++) {
    const truth = pick(fleets, random);
    const shots: number[] = [];
    let possible = fleets;
    sink(
      options,
      placed(truth, options),
      (view) => {
        const open = [...view.target.join("")].flatMap((mark, cell) => (mark === "." ? [cell] : []));
        check(view, possible, open, random);
        // Lucky shots in a random order leave the most tangled hits.
        const lucky = open.filter((cell) => truth.flat().includes(cell));
        shots.push(pick(random.below(3) < game % 3 ? lucky : open, random));
        possible = possible.filter((fleet) => answer(fleet, shots) === answer(truth, shots));
        return cellAt(shots.at(-1), options);
      },
      random,
    );
  }
}

const SMALL = [
  { rows: 4, columns: 4, ships: [3, 2, 2] },
  { rows: 3, columns: 4, ships: [3, 3, 2, 2] },
  { rows: 3, columns: 4, ships: [2, 1, 1] },
  { rows: 1, columns: 12, ships: [4, 3, 2] },
  { rows: 4, columns: 5, ships: [5, 3, 3] },
  { rows: 5, columns: 5, ships: [3, 2, 2], touching: false },
  { rows: 6, columns: 3, ships: [4, 2, 1], touching: false },
];

describe("chances", () => {
  test.each(SMALL)("are those of brute force, given the steps: %j", (options) => {
    everyPosition(options, 30, (view, possible, open, random) => {
      const { odds } = aim(view, random, { effort: 100, slack: 0, hiding: "uniform" });
      expect(odds.exact).toBe(true);
      expect(Math.max(...open.map((cell) => Math.abs(odds.chances[cell] - shareOn(possible, cell))))).toBeLessThan(
        1e-12,
      );
    });
  });

  test.each(SMALL)("claim 0 and 1 only when true, however few the steps: %j", (options) => {
    everyPosition(options, 12, (view, possible, open, random) => {
      for (const [effort, closely] of [
        [1e-4, false],
        [0.01, true],
        [0.1, false],
      ]) {
        const { chances } = aim(view, random, { effort, closely, slack: 0, hiding: "uniform" }).odds;
        expect(open.filter((cell) => !(chances[cell] >= 0 && chances[cell] <= 1))).toEqual([]);
        const claimed = open.filter((cell) => chances[cell] % 1 === 0);
        expect(claimed.map((cell) => chances[cell])).toEqual(claimed.map((cell) => shareOn(possible, cell)));
      }
    });
  });

  test.each([true, false])("are estimated closely where there are too many fleets, touching %s", (touching) => {
    const errors: number[] = [];
    everyPosition({ rows: 6, columns: 6, ships: [4, 3, 2], touching }, 6, (view, possible, open, random) => {
      const { odds } = aim(view, random, { effort: 1, closely: true, slack: 0, hiding: "uniform" });
      if (!odds.exact) errors.push(...open.map((cell) => Math.abs(odds.chances[cell] - shareOn(possible, cell))));
    });
    expect(errors.length).toBeGreaterThan(300);
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.02);
    expect(Math.max(...errors)).toBeLessThan(0.15);
  });

  test("depend on the order of the shots", () => {
    const chances = (shots: string) => {
      const view = battleship.view(
        position({ rows: 1, columns: 7, ships: [2, 3] }, "A3 across, A5 across", shots),
        0,
        false,
      );
      return battleship.coach.hint(view, randomFromNumber(1)).probabilities[0];
    };
    // A5 came after the sinking, so it is on the other ship. Before it, it could be on either.
    expect(chances("A3 A4 A5")).toEqual([0, 0, 1, 1, 1, 1, 1]);
    expect(chances("A3 A5 A4")).toEqual([0.5, 0.5, 1, 1, 1, 0.5, 0.5]);
  });
});

describe("play", () => {
  /** With the same luck against every fleet, the expert follows one plan. */
  const totalShots = (options, seed: number) =>
    allFleets(options).reduce(
      (sum, fleet) =>
        sum + sink(options, placed(fleet, options), GUNNERS.expert, randomFromNumber(seed)).shots[0].length,
      0,
    );

  test.each([false, true])("pocket takes the optimal 90 shots over its 16 fleets, extraShot %s", (extraShot) => {
    const options = optionsOf({ rows: 4, columns: 4, ships: 1, extraShot });
    for (let seed = 0; seed < 20; seed++) expect(totalShots(options, seed)).toBe(90);
  });

  test.each([
    { rows: 3, columns: 3, ships: [2] },
    { rows: 3, columns: 4, ships: [3] },
    { rows: 1, columns: 11, ships: [3] },
    { rows: 1, columns: 8, ships: [3, 2] },
    { rows: 2, columns: 5, ships: [3, 2], touching: false },
  ])("%j is played as well as an exhaustive search can", (settings) => {
    const options = optionsOf(settings);
    const fleets = allFleets(options);
    expect(totalShots(options, 1)).toBe(fleets.flat(2).length + fewestMisses(fleets));
  });

  test.each(SMALL)("it never fires where no ship can be: %j", (options) => {
    everyPosition(options, 12, (view, possible, _, random) => {
      expect(shareOn(possible, cellIndex(GUNNERS.expert(view, random), view.rules))).toBeGreaterThan(0);
    });
  });

  test("it sinks jammed fleets of every size, and never rules out a cell that holds a ship", () => {
    const random = randomFromNumber(2);
    for (let game = 0; game < 12; game++) {
      const options = { ...tightFleet(random, 1000), extraShot: game % 2 === 0 };
      const fleet = randomFleet(options, random);
      const cells = fleet.flatMap((ship, at) => shipCells(ship, options.ships[at]));
      const gunner = (view) => {
        const { probabilities } = battleship.coach.hint(view, random);
        expect(cells.filter(({ row, column }) => !(probabilities[row][column] > 0))).toEqual([]);
        return GUNNERS[game % 3 === 0 ? "easy" : "expert"](view, random);
      };
      expect(sink(options, fleet, gunner, random).sunk[0]).toHaveLength(options.ships.length);
    }
  });

  test("its opening and its own fleet vary", () => {
    const options = optionsOf({});
    const random = randomFromNumber(3);
    const fleet = randomFleet(options, random);
    const openings = Array.from({ length: 40 }, () =>
      sink(options, fleet, GUNNERS.expert, random).shots[0].slice(0, 10),
    );
    expect(new Set(openings.map((shots) => JSON.stringify(shots))).size).toBeGreaterThan(36);
    const placing = battleship.view(battleship.start(options), 1, false);
    const fleets = Array.from({ length: 40 }, () => battleship.opponent.choose(placing, "expert", random).fleet);
    expect(fleets.map((own) => fleetFault(options, own))).toEqual(fleets.map(() => null));
    expect(new Set(fleets.map(([carrier]) => cellName(carrier))).size).toBeGreaterThan(20);
  });
});
