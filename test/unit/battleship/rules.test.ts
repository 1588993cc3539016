import { describe, expect, test } from "vitest";
import { chanceAt } from "../../../core/fair/chance.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { attempt, begin, played, position, SEED } from "./support.ts";

const SMALL = { rows: 4, columns: 5, ships: [3, 2] };
const FLEET = "A1 across, C2 down";

describe("options", () => {
  test("default to the classic game, and are accepted again unchanged", () => {
    const classic = { rows: 10, columns: 10, ships: [5, 4, 3, 3, 2], touching: true, extraShot: false };
    expect(battleship.options.parse({})).toEqual(classic);
    expect(battleship.options.parse(classic)).toEqual(classic);
  });

  test.each([
    [2, [3, 3]],
    [" ２ ", [3, 3]],
    ["2,", [2]],
    ["[2]", [2]],
    ["5, 4 3;2", [5, 4, 3, 2]],
    [
      ["4", 1],
      [4, 1],
    ],
  ])("ships %j are %j", (ships, lengths) => {
    expect(battleship.options.parse({ ships }).ships).toEqual(lengths);
  });

  test.each([
    [{ rows: 27 }, "26"],
    [{ columns: 0 }, "26"],
    [{ ships: 21 }, "20"],
    [{ ships: [] }, "1 to 20"],
    [{ ships: new Array(21).fill(1) }, "21 ships"],
    [{ ships: [3, 0] }, "26"],
    [{ ships: [2.5] }, "whole"],
    [{ ships: null }, "Give a list"],
    [{ size: 5 }, "size"],
  ])("%j is refused for one reason, which names %s", (options, cause) => {
    expect(battleship.options.safeParse(options).error?.issues).toMatchObject([
      { message: expect.stringContaining(cause) },
    ]);
  });
});

describe("placing", () => {
  test.each([0, 1] as const)("seat %i may place first, and seat 0 fires first", (first) => {
    const second = first === 0 ? 1 : 0;
    expect(battleship.toMove(begin(SMALL))).toEqual([0, 1]);
    const half = played(begin(SMALL), first, `place ${FLEET}`).state;
    expect(battleship.toMove(half)).toEqual([second]);
    expect(attempt(half, second, "fire A1")).toEqual({ refused: expect.stringContaining("Place your fleet before") });
    const both = played(half, second, "place random").state;
    expect(battleship.toMove(both)).toEqual([0]);
    expect(attempt(both, 0, "place random")).toEqual({ refused: expect.stringContaining("already placed") });
  });

  test("a random fleet is recorded and sealed as the fleet that it gave", () => {
    const { state, events, recorded } = played(begin(), 1, "place random");
    const text = battleship.formatMove(recorded, state);
    expect(text).toMatch(/^place [A-J]\d+ (across|down), /);
    expect(events).toEqual([{ type: "placed", seat: 1, seal: chanceAt(SEED, "", 1).sealOnce(1, text) }]);
    expect(played(begin(), 1, text)).toEqual({ state, events });
  });

  test.each([
    ["A1 across", true, "has 2 ships (3, 2 long), but you placed 1"],
    ["A4 across, C1 down", true, "Ship 1 (3 long, A4 across) runs off the grid, which is A1 to D5"],
    ["A1 across, D1 down", true, "Ship 2 (2 long, D1 down) runs off"],
    ["B1 across, A3 down", true, "overlaps Ship 1"],
    ["A1 across, B1 across", false, "touches Ship 1"],
    ["A1 across, B4 down", false, "corners too"],
  ])("%s is refused when touching is %s", (fleet, touching, cause) => {
    expect(attempt(begin({ ...SMALL, touching }), 0, `place ${fleet}`)).toEqual({
      refused: expect.stringContaining(cause),
    });
  });

  test("ships may touch unless the options say not", () => {
    expect(attempt(begin(SMALL), 0, "place A1 across, B1 across")).toHaveProperty("state");
    expect(attempt(begin({ ...SMALL, touching: false }), 0, "place A1 across, A5 down")).toHaveProperty("state");
  });
});

describe("firing", () => {
  test.each([
    ["", "D5", { outcome: "miss" }, 1],
    ["", "C2", { outcome: "hit" }, 0],
    ["C2 A1", "D2", { outcome: "sunk", ship: "Ship 2" }, 0],
  ])("after %j, %s gives %j", (before, cell, shot, nextWithExtraShot) => {
    const { state, events } = played(position(SMALL, FLEET, before), 0, cell);
    expect(events).toEqual([{ type: "fired", seat: 0, cell, ...shot }]);
    expect(battleship.toMove(state)).toEqual([1]);
    const extra = played(position({ ...SMALL, extraShot: true }, FLEET, before), 0, cell).state;
    expect(battleship.toMove(extra)).toEqual([nextWithExtraShot]);
  });

  test("a cell cannot be fired at twice by one seat", () => {
    const state = position(SMALL, FLEET, "B4");
    expect(attempt(state, 0, "1,3")).toEqual({ refused: expect.stringContaining("already fired at B4") });
    expect(attempt(state, 1, "B4")).toHaveProperty("state");
  });

  test("the last sinking wins", () => {
    expect(battleship.outcome(position(SMALL, FLEET, "A1 A2 A3 C2"))).toBeNull();
    const state = position(SMALL, FLEET, "A1 A2 A3 C2 D2");
    expect(battleship.outcome(state)).toEqual({ winner: 0, reason: "fleet_sunk" });
    expect(battleship.toMove(state)).toEqual([]);
  });
});

describe("views", () => {
  const state = position(SMALL, FLEET, "A1 B5 C2 D2");
  const hidden = ["X....", "....%", ".X...", ".X..."];
  const shown = ["X**..", "....%", ".X...", ".X..."];

  test("each seat sees its own ships only, and a spectator none", () => {
    expect(battleship.view(state, 0, false)).toMatchObject({
      phase: "firing",
      own: ["***..", ".....", ".*...", ".*..."],
      target: hidden,
      sunk: [["Ship 2"], []],
      fleets: [state.fleets[0], null],
    });
    expect(battleship.view(state, 1, false)).toMatchObject({ own: shown, fleets: [null, state.fleets[1]] });
    expect(JSON.stringify(battleship.view(state, null, false))).not.toMatch(/\*|across|down/);
  });

  test("a sinking does not show which cells sank", () => {
    const seen = (fleet: string) => {
      const { target, shots, sunk, fleets } = battleship.view(position(SMALL, fleet, "A1 B2 A2"), 0, false);
      return [target, shots, sunk, fleets[1]];
    };
    expect(seen("B2 across, A1 across")).toEqual(seen("A1 down, A2 down"));
  });

  test("everything shows after a resignation", () => {
    expect(battleship.view(state, null, true)).toMatchObject({ phase: "over", target: shown, fleets: state.fleets });
  });
});

describe("the text form", () => {
  const voice = {
    reader: 0,
    computer: 1,
    subject: (seat) => (seat === 0 ? "You" : "The computer"),
    possessive: (seat) => (seat === 0 ? "Your" : "The computer's"),
  };
  const text = (state) => battleship.render(battleship.view(state, 0, false), voice);

  test("shows both grids with their coordinates", () => {
    expect(text(position(SMALL, FLEET, "A1 B5 C2 D2")).split("\n")).toEqual([
      "Your fleet      The computer's fleet",
      "  1 2 3 4 5       1 2 3 4 5",
      "A * * * . .     A X . . . .",
      "B . . . . .     B . . . . %",
      "C . * . . .     C . X . . .",
      "D . * . . .     D . X . . .",
      "* ship   X hit   % miss   . water or unknown",
      "Your ships afloat: Ship 1 (3), Ship 2 (2)",
      "The computer's ships afloat: Ship 1 (3)",
    ]);
  });

  test("says how to place, and keeps the widest grid within 80 columns", () => {
    const lines = text(begin({ rows: 26, columns: 26, touching: false })).split("\n");
    expect(lines.filter((line) => /^Z( {2}\.){26}$/.test(line))).toHaveLength(2);
    expect(lines.slice(-2).join(" ")).toMatch(/Carrier \(5\).*may not touch.*"place random"/);
  });

  test("tells shots and the end to the reader", () => {
    const sinking = { type: "fired", cell: "B4", outcome: "sunk", ship: "Cruiser" };
    expect(battleship.narrate({ ...sinking, seat: 0 }, voice)).toBe("You fired at B4 and sank the Cruiser!");
    expect(battleship.narrate({ ...sinking, seat: 1 }, voice)).toBe("The computer fired at B4 and sank your Cruiser!");
    const view = battleship.view(begin(), 0, true);
    const ends = [0, 1].map((winner) => battleship.conclude({ winner, reason: "fleet_sunk" }, view, voice));
    expect(ends).toEqual(["You have won!", "You have lost!"]);
  });
});
