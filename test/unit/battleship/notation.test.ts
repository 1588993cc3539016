import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { battleship } from "../../../core/games/battleship/index.ts";
import { parseMove } from "../../../core/games/battleship/notation.ts";
import { isRefusal } from "../../../core/refusal.ts";
import spellings from "../../cases/spellings.json";
import typed from "../../cases/typed.json";
import { begin, position } from "./support.ts";

const placing = begin();
const firing = position({}, "random");

function read(text: string, state = firing) {
  const move = battleship.parseMove(text, state);
  return isRefusal(move) ? move : battleship.formatMove(move, state);
}

describe("shots", () => {
  test.each(typed.moves.filter(({ game }) => game === "battleship"))("$typed means $means", ({ typed, means }) => {
    expect(read(typed)).toEqual(means ?? { refused: expect.stringContaining(typed) });
  });

  test.each(["Ｂ４", "fire at b4\r\n", "shoot B,4", "(1, 3)", "1 3", "fire 1，3", "B04", "b–4"])("%j is B4", (text) => {
    expect(read(text)).toBe("fire B4");
  });

  test.each([
    ["13", "could mean more than one cell"],
    ["10,3", "0,0 to 9,9"],
    ["K1", "A1 to J10"],
    ["fire", "A cell is missing"],
    ["B4 B5", "is not a cell"],
    ["-1,3", "is not a cell"],
    ["1.3", "is not a cell"],
  ])("%j is refused: %s", (text, cause) => {
    expect(read(text)).toEqual({ refused: expect.stringContaining(cause) });
  });
});

describe("fleets", () => {
  test.each([
    "place A1 across, C3 down",
    "PLACE a1 Across;c-3 DOWN,",
    "a1 horizontal and 3c vertically.",
    "place 0,0 across, 2,2 down",
    "place A1, across\nC3, down",
  ])("%j", (text) => {
    expect(read(text, placing)).toBe("place A1 across, C3 down");
  });

  test.each(["place random", "Random", "place at random", "place randomly"])("%j", (text) => {
    expect(read(text, placing)).toBe("place random");
  });

  test.each([
    ["place", "The ships are missing"],
    ["place A1 across, C3", '"c3" has no direction'],
    ["place A1 across, K3 down", 'Placement 2: "K3" is off the grid'],
    ["place A1 across down", "Placement 2: A cell is missing"],
    ["B4", "does not place a fleet"],
  ])("%j is refused: %s", (text, cause) => {
    expect(read(text, placing)).toEqual({ refused: expect.stringContaining(cause) });
  });
});

test("any text is a short refusal, or a move that round-trips", () => {
  const word = fc.constantFrom("place ", "fire ", "a", "J", "1", "0", ",", " ", "-", "across", "down", "random", "(");
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: word }));
  fc.assert(
    fc.property(text, fc.constantFrom(placing, firing), (input, state) => {
      const move = read(input, state);
      if (isRefusal(move)) expect(move.refused.length).toBeLessThan(300);
      else expect(read(move, state)).toBe(move);
    }),
    { numRuns: 2000 },
  );
});

test.each(["1", ", ", "a", "down", "1 ", "\u0000"])("16 KiB of %j is refused in a short message", (unit) => {
  for (const verb of ["", "place ", "fire "]) {
    const move = read(`${verb}${unit.repeat(16_384 / unit.length)}x down`);
    expect(isRefusal(move) && move.refused.length < 300).toBe(true);
  }
});

describe("a fleet as it is typed elsewhere", () => {
  test.each([
    ...spellings.battleship,
    { typed: "a1a5 b1b4 c1c3 d1d3 e1e2", means: "place A1 across, B1 across, C1 across, D1 across, E1 across" },
    { typed: "A1 D, A2 d; A3 vert, D5 H and H1 R.", means: "place A1 down, A2 down, A3 down, D5 across, H1 across" },
    {
      typed: "place 0,0 to 0,4, B1 down, 3C h, (9,9)-(7,9), H1→H2",
      means: "place A1 across, B1 down, C3 across, H10 down, H1 across",
    },
    { typed: "place A1 A11", refused: "is off the grid" },
    { typed: `place ${"A1 h ".repeat(21)}`, refused: "over 20 ships" },
  ])("$typed", ({ typed, means, refused }) => {
    const cause = refused && new RegExp(refused.replace("the ends", "the ends .*"), "i");
    expect(read(typed, placing)).toEqual(means ?? { refused: expect.stringMatching(cause) });
  });

  test("a ship typed alone is measured as the next one", () => {
    expect(parseMove("B1 B4", placing, 1).fleet).toEqual([{ row: 1, column: 0, direction: "across" }]);
    expect(parseMove("B1 B4", placing, 2).refused).toMatch(/Cruiser is 3 long/);
  });
});
