import { expect, test } from "vitest";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { obviousShot, runOf } from "../../../core/games/battleship/expert/salvo.ts";
import { cellName } from "../../../core/games/battleship/grid.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { GUNNERS } from "../../../core/games/battleship/opponent.ts";
import { randomFleet } from "../../../core/games/battleship/placement/random.ts";
import { sink } from "../../bench/battleship/range.ts";
import { mean } from "../../bench/support/figures.ts";
import { position } from "./support.ts";

const FLEET = "E3 across, A1 across, C1 across, H1 across, J9 across";
const classic = battleship.options.parse({});

test.each([
  ["easy", 93, 97],
  ["medium", 58, 70],
  ["expert", 42, 46],
])("%s needs between %i and %i shots on average", (level, least, most) => {
  const random = randomFromNumber(1);
  const games = Array.from({ length: 200 }, () => sink(classic, randomFleet(classic, random), GUNNERS[level], random));
  const shots = mean(games.map((view) => view.shots[0].length));
  expect(shots).toBeGreaterThan(least);
  expect(shots).toBeLessThan(most);
});

test.each([
  ["E5", ["D5", "E4", "E6", "F5"]],
  ["E5 E6", ["E4", "E7"]],
  ["J9 J10 E6 E7 E8", ["E5"]],
])("after %s, medium fires at one of %j", (shots, cells) => {
  const view = battleship.view(position({}, FLEET, shots), 0, false);
  const random = randomFromNumber(1);
  const chosen = new Set(Array.from({ length: 50 }, () => cellName(GUNNERS.medium(view, random))));
  expect([...chosen].sort()).toEqual(cells);
});

test.each([
  ["J9 J10 H1 H2 H3 E3 E4 E5", "E6"],
  ["J9 J10 H1 H2 H3 E3 E4", null],
  ["J9 J10 H1 H2 H3 B9 E3 E4 E5", null],
  ["E3 E4 E5 E6 E7 A1 A2 A3", "A4"],
])("with extraShot, after %s the shot that needs no thought is %s", (shots, cell) => {
  const view = battleship.view(position({ extraShot: true }, FLEET, shots), 0, false);
  const shot = obviousShot(view, runOf(view));
  expect(shot && cellName(shot)).toBe(cell);
});

test("the benchmark's view of a game is the one that the rules give", () => {
  const random = randomFromNumber(2);
  const fleet = randomFleet(classic, random);
  const { target, shots, sunk } = sink(classic, fleet, GUNNERS.medium, random);
  const placing = fleet.map((ship) => `${cellName(ship)} ${ship.direction}`).join(", ");
  const state = position({}, placing, shots[0].map(({ cell }) => cell).join(" "));
  expect(battleship.view(state, 0, false)).toMatchObject({ target, shots, sunk });
});
