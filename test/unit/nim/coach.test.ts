import { describe, expect, test } from "vitest";
import { hint } from "../../../core/games/nim/coach/hint.ts";
import { review } from "../../../core/games/nim/coach/review.ts";
import { nim } from "../../../core/games/nim/index.ts";
import { begin, playAll, viewOf } from "./support.ts";

const advise = (options, ...moves) => hint(viewOf(playAll(begin(options), ...moves)));

describe("the hint", () => {
  test.each([
    [{}, /^Take 1\. That leaves 20: 4 groups of 5\./, { kind: "groups", size: 5, groups: "4", spare: 1, kept: 0 }],
    [
      { piles: [20], misere: true },
      /^Take 4\. That leaves 16: 3 groups of 5 and the last ball\..*theirs/,
      { kind: "groups", size: 5, groups: "3", spare: 4, kept: 1 },
    ],
    [
      { variant: "heaps", piles: [3, 4, 5] },
      /^Take 2 from pile 1\. .*pairs up every size/,
      { kind: "columns", values: ["3", "4", "5"], sum: "2", after: ["1", "4", "5"] },
    ],
    [
      { variant: "heaps", piles: [1, 1, 4], misere: true },
      /^Take 3 from pile 3\. That leaves an odd number of single balls/,
      { kind: "columns", values: ["1", "1", "4"], sum: "4", after: ["1", "1", "1"] },
    ],
    [
      { variant: "subtraction", piles: [7, 12], takes: [2, 5, 6], misere: true },
      /^Take 5 from pile 1\. .*here 3 and 0\./,
      { kind: "columns", values: ["3", "0"], sum: "3", after: ["1", "0"] },
    ],
    [
      { variant: "fibonacci", piles: [20] },
      /^Take 2\. .*20 is 13 \+ 5 \+ 2\..*at most 4 balls/,
      { kind: "zeckendorf", terms: ["13", "5", "2"], omitted: 0 },
    ],
    [{ variant: "wythoff", piles: [7, 10] }, /^Take 6 from pile 2\. That leaves 4 and 7, a safe pair/, { target: 3 }],
  ])("explains %j", (options, text, picture) => {
    const advice = advise(options);
    expect(advice.text).toMatch(text);
    expect(advice).toMatchObject({ winning: true, picture });
  });

  test("marks the safe numbers of a subtraction game", () => {
    const safe = (misere) =>
      advise({ variant: "subtraction", piles: [10], misere })
        .picture.rungs.filter((rung) => rung.safe)
        .map((rung) => rung.pile);
    expect(safe(false)).toEqual(["0", "2", "7", "9"]);
    expect(safe(true)).toEqual(["1", "3", "8", "10"]);
  });

  test.each([
    [{ piles: [20] }, "20 is exactly 4 groups of 5"],
    [{ variant: "heaps" }, "already paired up"],
    [{ variant: "heaps", piles: [1, 1, 1], misere: true }, "You face an odd number"],
    [{ variant: "heaps", piles: [1], misere: true }, "you must take it"],
    [{ variant: "subtraction", piles: [9] }, "You face 9, a safe number"],
    [{ variant: "fibonacci", piles: [21] }, "21 is a Fibonacci number"],
    [{ variant: "wythoff", piles: [6, 10] }, "You face 6 and 10, a safe pair"],
  ])("says that %j is lost, and still gives a move", (options, reason) => {
    const advice = advise(options);
    expect(advice.text).toMatch(/^This position is lost/);
    expect(advice.text).toContain(reason);
    expect(advice.winning).toBe(false);
    expect(playAll(begin(options), advice.move).turn).toBe(1);
  });

  test("has no move once the game is over", () => {
    expect(advise({ variant: "heaps", piles: [2] }, "2")).toMatchObject({ move: null, picture: null });
  });

  test.each([
    { variant: "basket" },
    { variant: "fibonacci" },
    { variant: "wythoff", piles: ["7^1183", "3^2095"] },
    { variant: "subtraction" },
    { variant: "heaps", piles: Array.from({ length: 10 }, (_, index) => `7^${1183 - index}`) },
  ])("stays readable with 1,000 digits in $variant", (options) => {
    expect(advise({ piles: ["7^1183"], ...options }).text.length).toBeLessThan(500);
  });
});

describe("the review", () => {
  function reviewFirstSeat(options, moves) {
    const turns = moves.map((move, ply) => ({
      ply,
      move,
      view: viewOf(playAll(begin(options), ...moves.slice(0, ply))),
    }));
    expect(nim.outcome(playAll(begin(options), ...moves))).not.toBeNull();
    return review(turns.filter(({ ply }) => ply % 2 === 0));
  }

  test("marks the move that threw the win away, and the one that would have kept it", () => {
    const { summary, notes } = reviewFirstSeat({ piles: [16] }, ["1", "1", "2", "2", "1", "4", "1", "4"]);
    expect(notes.map((note) => note.mark)).toEqual(["good", "mistake", "fair", "fair"]);
    expect(notes[1]).toMatchObject({ ply: 2, hint: { move: "take 4" } });
    expect(summary).toBe("The match turned at move 3. Taking 2 threw the win away. Taking 4 would have kept it.");
  });

  test("calls the last ball a mistake in misère play", () => {
    const { notes } = reviewFirstSeat({ variant: "heaps", piles: [3], misere: true }, ["3"]);
    expect(notes).toMatchObject([{ mark: "mistake", hint: { move: "take 2" } }]);
  });

  test.each([
    [[16], ["1", "4", "1", "4", "1", "1", "4"], /^Faultless/],
    [[16], ["2", "1", "3", "4", "1", "1", "4"], /slipped once, but the other side handed it back/],
    [[20], ["1", "4", "1", "4", "1", "4", "1", "4"], /never offered one/],
  ])("sums up %j after %j", (piles, moves, summary) => {
    expect(reviewFirstSeat({ piles }, moves).summary).toMatch(summary);
  });
});
