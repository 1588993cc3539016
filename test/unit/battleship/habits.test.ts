import { expect, test } from "vitest";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { aim } from "../../../core/games/battleship/expert/aim.ts";
import { fleetFault } from "../../../core/games/battleship/fleet.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { choose, GUNNERS } from "../../../core/games/battleship/opponent.ts";
import { alongEdges, frequencies } from "../../bench/battleship/fleets.ts";
import { sink } from "../../bench/battleship/range.ts";
import { tightFleet } from "../../bench/battleship/tight-fleets.ts";
import { mean } from "../../bench/support/figures.ts";
import { begin, position } from "./support.ts";

const classic = battleship.options.parse({});
const placedBy = (level, options, random) => choose(battleship.view(begin(options), 0, false), level, random).fleet;

test.each([
  ["unknown", 27, 35],
  ["uniform", 47, 56],
])("where the hiding is %s, a fleet along the edges takes %i to %i shots", (hiding, least, most) => {
  const random = randomFromNumber(1);
  const gunner = (view) => GUNNERS.expert(view, random, hiding);
  const shots = mean(
    Array.from({ length: 60 }, () => sink(classic, alongEdges(classic, random), gunner, random).shots[0].length),
  );
  expect(shots).toBeGreaterThan(least);
  expect(shots).toBeLessThan(most);
});

test.each([
  ["along the edges", {}, "A1 across, J1 across, D1 down, D10 down, J8 across", "A1 A2 A3 A4 A5 J1 J2 J3 J4 D1 E1 F1"],
  [
    "along the edges",
    { rows: 20, columns: 26 },
    "A9 across, T5 across, D1 down, D26 down, T20 across",
    "A9 A10 A11 A12 A13 T5 T6 T7 T8",
  ],
  [null, {}, "E3 across, B2 down, G6 down, C7 across, H2 across", "E3 E4 E5 E6 E7 B2 C2 D2 E2"],
  [null, {}, "E3 across, B2 down, G6 down, C7 across, J9 across", "J9 J10"],
])("it suspects %s on %j with %s", (habit, options, fleet, shots) => {
  const view = battleship.view(position(options, fleet, shots), 0, false);
  const { belief, odds } = aim(view, randomFromNumber(1), { effort: 1, closely: true, slack: 0, hiding: "unknown" });
  const total = (chances) => chances.reduce((sum, chance) => sum + chance);
  expect(belief.habit).toBe(habit);
  expect(total(belief.chances) / total(odds.chances)).toBeCloseTo(1, 1);
});

test.each([
  ["expert", 1, 1.7],
  ["medium", 2.4, 3.2],
])("in %s's fleets, the likeliest cell holds a ship %d to %d times as often as the least", (level, least, most) => {
  const shares = frequencies((options, random) => placedBy(level, options, random), classic, 6000, randomFromNumber(1));
  expect(Math.max(...shares) / Math.min(...shares)).toBeGreaterThan(least);
  expect(Math.max(...shares) / Math.min(...shares)).toBeLessThan(most);
});

test("the expert hides a legal fleet however tight the fit", () => {
  const random = randomFromNumber(3);
  const narrow = [
    { rows: 1, columns: 1, ships: [1], touching: true },
    { rows: 1, columns: 9, ships: [4, 3], touching: false },
  ];
  for (const rules of [...narrow, ...Array.from({ length: 10 }, () => tightFleet(random, 500))]) {
    expect(fleetFault(rules, placedBy("expert", rules, random))).toBeFalsy();
  }
});
