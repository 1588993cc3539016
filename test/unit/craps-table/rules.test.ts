import { describe, expect, test } from "vitest";
import { crapsTable } from "../../../core/games/craps-table/index.ts";
import { voiceFor } from "../../../core/games/voice.ts";
import { describeIssues } from "../../../core/input/schema.ts";
import { sit } from "./support.ts";

const fates = ({ events }) => events.filter(({ bet }) => bet).map(({ type, bet }) => `${type} ${bet}`);
/** A come-out, with 10 on the come 6 and 50 behind it. */
const comeOutWithOdds = () => sit().roll(4).move("bet come 10; roll", 6).move("bet come-odds 6 50; roll", 4);

describe("line and come bets", () => {
  test("a come bet is paid before the next one takes its number", () => {
    const table = sit().roll(4).move("bet come 10; roll", 6).move("bet come-odds 6 50; bet come 15; roll", 6);
    expect(fates(table).slice(2)).toEqual(["won come 6", "won come-odds 6", "moved come"]);
    expect([table.net, table.bets]).toEqual([70, { "come 6": 15 }]);
  });

  test("a seven-out pays the new come bet and takes the old", () => {
    expect(sit().roll(4).move("bet come 10; roll", 6).move("bet come 25; roll", 7).net).toBe(15);
  });

  test("come odds are returned unpaid when their number rolls on a come-out", () => {
    const table = comeOutWithOdds().roll(6);
    expect([table.net, fates(table)]).toEqual([10, ["won come 6", "pushed come-odds 6"]]);
  });

  test("come odds called on work on a come-out, and called off rest during a point", () => {
    expect(comeOutWithOdds().move("on come-odds 6; roll", 6).net).toBe(70);
    expect(comeOutWithOdds().move("on come-odds 6; roll", 7).net).toBe(-60);
    expect(comeOutWithOdds().roll(5).move("off come-odds 6; roll", 7).net).toBe(-10);
  });

  test("don't come odds work on a come-out, and cannot be called off", () => {
    const table = sit().roll(4).move("bet dont-come 10; roll", 6).move("bet dont-come-odds 6 60; roll", 4);
    expect(table.refusal("off dont-come-odds 6")).toMatch(/always on/);
    expect(table.roll(7).net).toBe(60);
  });

  test("a 12 returns the don't come bet", () => {
    const table = sit().roll(4).move("bet dont-come 10; roll", 12);
    expect([table.net, table.bets]).toEqual([0, {}]);
  });

  test("with a number, pass and come are locked; a don't bet comes down with its odds but is not raised", () => {
    const table = sit().move("bet pass 10; bet dont-pass 10; roll", 4).move("bet come 5; bet dont-come 5; roll", 9);
    table.move("bet dont-odds 20; bet dont-come-odds 9 30");
    for (const bet of ["pass", "come 9"]) expect(table.refusal(`remove ${bet}`)).toMatch(/locked/);
    for (const bet of ["pass", "dont-pass"]) expect(table.refusal(`bet ${bet} 5`)).toMatch(/only before a point/);
    expect(table.refusal("bet dont-come 9 5")).toMatch(/cannot be made or raised/);
    expect(table.move("remove dont-pass; remove dont-come 9").bets).toEqual({ pass: 10, "come 9": 5 });
    expect(table.net).toBe(0);
  });

  test.each([
    ["3-4-5", 4, 30, 60],
    ["3-4-5", 9, 40, 60],
    ["3-4-5", 6, 50, 60],
    [2, 10, 20, 40],
    [2, 5, 20, 30],
    [2, 8, 20, 24],
  ])("at %s odds on the %i, 10 may take %i and lay %i, over the table's maximum too", (odds, point, take, lay) => {
    const table = sit({ odds, maxBet: 10 }).move("bet pass 10; bet dont-pass 10");
    expect(table.refusal("bet odds 10")).toMatch(/once there is a point/);
    table.roll(point).move(`bet odds ${take}; bet dont-odds ${lay}`);
    expect(table.refusal("bet odds 0.01")).toContain(`the ${take} allowed`);
    expect(table.refusal("bet dont-odds 0.01")).toContain(`the ${lay} allowed`);
  });
});

describe("standing bets", () => {
  test("on and off override the default until the bet comes down", () => {
    expect(sit().move("bet place 6 6; bet buy 6 20; bet hard 6 1; bet big 6 1; roll", [3, 3]).net).toBe(10);
    const table = sit().move("bet place 6 6; on place 6; bet hard 6 1; off hard 6; roll", [3, 3]);
    expect(table.net).toBe(7);
    expect(table.roll(7).bets).toEqual({ "hard 6": 1 });
    expect(table.move("bet place 6 6; roll", 7).bets).toEqual({ "place 6": 6, "hard 6": 1 });
  });

  test("a payout rounds down to the cent", () => {
    expect(sit().roll(4).move("bet place 6 10; roll", 6).net).toBe(11.66);
  });

  test("upfront commission is charged on the whole stake, and returned on removal", () => {
    const table = sit({ commission: "upfront" }).move("bet buy 4 19.90; bet buy 4 0.10; bet lay 4 40");
    expect(table.state.bankroll).toBe(93_800);
    expect(table.move("remove buy 4; remove lay 4").state.bankroll).toBe(100_000);
    expect(table.refusal("bet buy 4 1000")).toMatch(/costs 1,050 with its commission/);
  });

  test("upfront commission is spent by every decision, so winning and removing does not dodge it", () => {
    const bought = () => sit({ commission: "upfront" }).roll(6).move("bet buy 4 20");
    expect(bought().roll(4, 4).move("remove buy 4").state.bankroll).toBe(107_800);
    expect(bought().roll(7).net).toBe(-21);
  });
});

describe("bonus bets", () => {
  const hand = (...points) =>
    sit()
      .move("bet fire 1")
      .roll(...points.flatMap((point) => [point, 2, point, 7]));

  test("fire counts different points, and outlives a come-out 7", () => {
    expect(hand(4, 4, 5, 5, 6).roll(8, 7).net).toBe(-1);
    expect(hand(4, 5, 6, 8).roll(9, 7).net).toBe(24);
    expect(hand(4, 5, 6, 8, 9).roll(10, 7).net).toBe(249);
    expect(hand(4, 5, 6, 8, 9, 10).net).toBe(999);
  });

  test("fire opens for a new shooter only; small, tall and all after any 7", () => {
    const open = (table) => ["fire", "small", "tall", "all"].filter((bet) => !table.refusal(`bet ${bet} 1`));
    expect(open(sit())).toHaveLength(4);
    expect(open(sit().roll(4, 7))).toHaveLength(4);
    expect(open(sit().roll(7))).toEqual(["small", "tall", "all"]);
    expect(open(sit().roll(11))).toEqual([]);
    expect(open(sit().roll(4, 4))).toEqual([]);
  });

  test("small pays as soon as it is complete, and a come-out 7 takes the rest", () => {
    const table = sit().move("bet small 1; bet tall 1; bet all 1");
    expect(table.refusal("remove small")).toMatch(/locked/);
    expect(table.roll(2, 3, 4, 5, 6).net).toBe(30);
    expect(table.roll(4, 7).net).toBe(28);
  });
});

describe("the end of a match", () => {
  const end = ({ state, view }) => {
    const outcome = crapsTable.outcome(state);
    return outcome && { ...outcome, text: crapsTable.conclude(outcome, view, voiceFor(0)) };
  };

  test("leaving returns what may be removed and forfeits the rest", () => {
    const table = sit().move("bet pass 10; bet fire 1; roll", 4).move("bet odds 20; bet place 6 12").move("leave");
    expect(fates(table)).toEqual(["forfeited pass", "removed odds", "removed place 6", "forfeited fire"]);
    expect(end(table)).toEqual({
      winner: null,
      reason: "left_behind",
      text: "You left with 989 after 1 roll, 11 behind.",
    });
  });

  test("leaving ahead wins, and level draws", () => {
    expect(end(sit().move("bet pass 10; roll", 7).move("leave"))).toMatchObject({ winner: 0 });
    expect(end(sit().move("bet pass 10; leave"))).toMatchObject({ winner: null, reason: "draw" });
  });

  test("it ends with less than the minimum in hand, but not while a bet is up", () => {
    const table = sit({ bankroll: 14, minBet: 5 }).move("bet pass 10; roll", 4);
    expect(end(table)).toBeNull();
    expect(end(table.roll(7))).toMatchObject({
      winner: null,
      reason: "broke",
      text: expect.stringContaining("only 4"),
    });
    expect(crapsTable.toMove(table.state)).toEqual([]);
    expect(end(sit({ bankroll: 15, minBet: 5 }).move("bet pass 10; roll", 2))).toBeNull();
  });
});

test("limits apply to the whole stake on a bet", () => {
  const table = sit({ minBet: 5, maxBet: 100 });
  expect(table.refusal("bet pass 4.99")).toBe("4.99 on pass is under the table's minimum of 5.");
  table.move("bet pass 99; bet pass 1");
  expect(table.refusal("bet pass 1")).toBe("That would make 101 on pass, over the table's maximum of 100.");
});

test("the state stops growing, and its history still covers the whole match", () => {
  const table = sit();
  let longest = 0;
  for (let roll = 0; roll < 1000; roll++) {
    longest = Math.max(longest, JSON.stringify(table.move("bet field 1; roll", 3).state).length);
  }
  expect(longest).toBeLessThan(2000);
  const { every, worth } = table.state.history;
  expect(worth).toEqual(Array.from({ length: Math.floor(1000 / every) + 1 }, (_, at) => 100_000 + 100 * at * every));
});

test("options are read as typed, and refused by name", () => {
  const typed = { bankroll: "$2,500", odds: "10x", field12: "2", commission: "On win" };
  const options = { bankroll: 2500, minBet: 1, maxBet: 5000, odds: 10, field12: 2, commission: "on-win" };
  expect(crapsTable.options.parse(typed)).toEqual(options);
  expect(crapsTable.options.parse({ odds: "3x-4x-5x" }).odds).toBe("3-4-5");
  const fault = (input) => describeIssues(crapsTable.options.safeParse(input).error);
  expect(fault({ odds: 101 })).toMatch(/^odds: .*1 to 100/);
  expect(fault({ minBet: 10, maxBet: 5 })).toMatch(/^maxBet: .*at least 10/);
  expect(fault({ minBet: 2000 })).toMatch(/^bankroll: .*at least 2,000/);
});

test("a console is told each event and shown the table", () => {
  const table = sit().move("bet pass 10; bet place 6 12; roll", 4).move("bet come 5; bet buy 4 20; roll", [2, 2]);
  expect(table.events.map((event) => crapsTable.narrate(event, voiceFor(0)))).toEqual([
    "You bet 5 on come.",
    "You bet 20 on buy 4.",
    "You rolled 4 (2 and 2). The point is made.",
    "You won 10 on pass.",
    "Your 5 on come travelled to the 4.",
    "You won 40 on buy 4, less 1 commission. The bet stays up.",
  ]);
  expect(crapsTable.render(table.view, voiceFor(0)).split("\n")).toEqual([
    "Bankroll: 1,012   On the table: 37   Net: +49",
    "Point: off (come-out roll)",
    "  come 4          5  locked",
    "  place 6        12  off",
    "  buy 4          20  off",
    "Last rolls: 4 4",
  ]);
});
