import { describe, expect, test } from "vitest";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { shotHint } from "../../../core/games/battleship/coach.ts";
import { formatFleet } from "../../../core/games/battleship/fleet.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { attempt, begin, played, position } from "./support.ts";

const FLEET = "E3 across, A1 across, C1 across, H1 across, J9 across";
const POCKET = { rows: 4, columns: 4, ships: 1 };

const hintAt = (state, seed = 1) => battleship.coach.hint(battleship.view(state, 0, false), randomFromNumber(seed));

describe("the hint", () => {
  test("offers a fleet while placing, and nothing while waiting or after the end", () => {
    const { move, fleet } = hintAt(begin());
    expect(move).toBe(formatFleet(fleet));
    expect(hintAt(played(begin(), 0, move).state)).toMatchObject({ move: null, text: expect.stringContaining("Wait") });
    expect(hintAt(position(POCKET, "A1 across", "A1 A2 A3"))).toMatchObject({ move: null, probabilities: null });
  });

  test("counts pocket exactly, and says that it has looked ahead", () => {
    const { probabilities, exact, text } = hintAt(position(POCKET, "A1 across"));
    expect(probabilities.map((row) => row.map((chance) => chance * 16))).toEqual([
      [2, 3, 3, 2],
      [3, 4, 4, 3],
      [3, 4, 4, 3],
      [2, 3, 3, 2],
    ]);
    expect(exact).toBe(true);
    expect(text).toContain("Only 16 layouts");
  });

  test.each([
    ["", /about 2\d%.*the most ways.*chessboard/],
    ["E5", /^Fire at (E4|E6|D5|F5),.*next to your hit at E5/],
    ["E5 E6", /^Fire at (E4|E7),.*line of hits from E[56] to E[56]/],
    ["E5 E6 E7 E8 D5 F5", /^Fire at E4: it is a sure hit/],
    ["J9 J10", /diagonals 3 cells apart/],
  ])("after %j gives a legal move, its reason, and chances that add up to the fleet", (shots, reason) => {
    const state = position({}, FLEET, shots);
    const { move, cell, text, probabilities } = hintAt(state);
    expect(text).toMatch(reason);
    expect(move).toBe(`fire ${cell}`);
    expect(attempt(state, 0, move)).toHaveProperty("state");
    expect(probabilities.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(17, 1);
  });

  test("says what its chances assume, and names a habit that it suspects", () => {
    const onEdges = "A1 across, J1 across, D1 down, D10 down, J8 across";
    const shots = "E5 F6 D4 A1 A2 A3 A4 A5 J1 J2 J3 J4 D1 E1 F1";
    const view = battleship.view(position({}, onEdges, shots), 0, false);
    const [wary, trusting] = ["unknown", "uniform"].map((hiding) => shotHint(view, randomFromNumber(1), hiding));
    expect(wary.text).toMatch(/if the fleet was hidden at random\. .* a fleet hidden along the edges/);
    expect(wary.cell).toMatch(/^[AJ]|^.10?$/);
    expect(trusting.text).not.toMatch(/hidden/);
    expect(trusting.cell).not.toMatch(/^[AJ]|^.10?$/);
    expect(wary.probabilities).toEqual(trusting.probabilities);
  });

  test("is the same wherever the hidden ships are", () => {
    const elsewhere = "C5 down, J1 across, A8 across, H8 across, G1 across";
    expect(hintAt(position({}, FLEET, "E5 B9"))).toEqual(hintAt(position({}, elsewhere, "E5 B9")));
  });

  test("rules out the cells round a wreck only where ships may not touch", () => {
    const chanceAtI8 = (touching) => hintAt(position({ touching }, FLEET, "J9 J10")).probabilities[8][7];
    expect(chanceAtI8(false)).toBe(0);
    expect(chanceAtI8(true)).toBeGreaterThan(0.05);
  });
});

describe("the review", () => {
  function reviewOf(shots: string[]) {
    const placing = { ply: 0, view: battleship.view(begin(), 0, false), move: `place ${FLEET}` };
    const firing = shots.map((cell, at) => ({
      ply: 2 + 2 * at,
      view: battleship.view(position({}, FLEET, shots.slice(0, at).join(" ")), 0, false),
      move: `fire ${cell}`,
    }));
    return battleship.coach.review([placing, ...firing], randomFromNumber(1));
  }

  test("marks each shot by its chance, not its luck, and names the worst", () => {
    const { notes, summary } = reviewOf(["F6", "A9", "B10", "A10", "E5", "E6", "J1"]);
    expect(notes.map(({ ply, mark }) => `${ply} ${mark}`)).toEqual([
      "2 good",
      "4 fair",
      "6 fair",
      "8 mistake",
      "10 good",
      "12 good",
      "14 mistake",
    ]);
    expect(notes[3].text).toContain("No ship could have been at A10");
    expect(notes[6].hint.cell).toMatch(/^E[47]$/);
    expect(summary).toMatch(/^Over 7 shots.*Good shots: 3\. Fair: 2\. Mistakes: 2\. Move 15 gave up the most/);
    expect(summary).toContain("These chances are for a fleet hidden at random.");
  });

  test("has nothing to say before the first shot", () => {
    expect(reviewOf([])).toEqual({ summary: "There are no shots to review.", notes: [] });
  });
});
