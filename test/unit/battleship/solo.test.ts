import { expect, test } from "vitest";
import { chanceAt } from "../../../core/fair/chance.ts";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { shipCells } from "../../../core/games/battleship/fleet.ts";
import { cellName } from "../../../core/games/battleship/grid.ts";
import { battleshipSolo as solo } from "../../../core/games/battleship-solo/index.ts";
import { voiceFor } from "../../../core/games/voice.ts";
import { attempt } from "../../support/random-play.ts";
import { SEED } from "./support.ts";

const begin = (options = {}) => solo.start(solo.options.parse(options));
const fire = (state, cell, clientSeed = "") =>
  attempt(solo, state, 0, cell, chanceAt(SEED, clientSeed, state.shots.length));

test("the fleet follows from the seeds, and not from where the first shot falls", () => {
  const { fleet } = fire(begin(), "A1").state;
  expect(fire(begin(), "J10").state.fleet).toEqual(fleet);
  expect(fire(begin(), "A1", "other").state.fleet).not.toEqual(fleet);
});

test("each of pocket's 16 fleets is as likely as the next", () => {
  const counts = new Map();
  for (let game = 0; game < 3200; game++) {
    const fleet = JSON.stringify(fire(begin({ rows: 4, columns: 4, ships: 1 }), "A1", String(game)).state.fleet);
    counts.set(fleet, (counts.get(fleet) ?? 0) + 1);
  }
  expect(counts.size).toBe(16);
  // Chi-squared with 15 degrees of freedom passes 37.7 once in a thousand.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(37.7);
});

test("no view or hint tells two hidden fleets apart, until the match is over", () => {
  const misses = ["a", "b", "c", "d"]
    .map((seed) => fire(begin(), "A1", seed))
    .filter(({ events }) => events[0].outcome === "miss");
  const [one, other] = misses.map(({ state }) => state);
  const hint = (state) => solo.coach.hint(solo.view(state, 0, false), randomFromNumber(1));
  expect(one.fleet).not.toEqual(other.fleet);
  expect(hint(one)).toEqual(hint(other));
  for (const reader of [0, null]) {
    expect(solo.view(one, reader, false)).toEqual(solo.view(other, reader, false));
    expect(solo.view(one, reader, true).fleets).toEqual([null, one.fleet]);
  }
});

test("the score is the shots taken, and nothing fires back", () => {
  const { fleet, options } = fire(begin(), "A1").state;
  const ships = fleet.flatMap((ship, at) => shipCells(ship, options.ships[at]).map(cellName));
  const water = ["A1", "E5", "J10", "A10"].filter((cell) => !ships.includes(cell)).slice(0, 2);
  const state = [...water, ...ships].reduce((before, cell) => fire(before, cell).state, begin());
  const view = solo.view(state, 0, true);
  expect([solo.outcome(state), solo.score.of(view), view.shots[1]]).toEqual([
    { winner: 0, reason: "fleet_sunk" },
    19,
    [],
  ]);
  expect(solo.conclude(solo.outcome(state), view, voiceFor(0))).toBe("You sank the fleet in 19 shots.");
});

test("placing, a repeated shot and extraShot are refused", () => {
  expect(fire(begin(), "place random").refused).toMatch(/no fleet to place/);
  expect(fire(fire(begin(), "A1").state, "a1").refused).toMatch(/already fired at A1/);
  expect(solo.options.safeParse({ extraShot: true }).error.message).toContain("extraShot");
});
