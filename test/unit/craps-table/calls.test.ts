import { expect, test } from "vitest";
import { analyse } from "../../../core/games/craps-table/coach.ts";
import { preview, repeatCommands, spotsOf, unrepeated } from "../../../core/games/craps-table/preview.ts";
import { sit } from "./support.ts";

test("a place bet that is called on loses to a come-out 7, and one that is reset rests", () => {
  const after = (call) => sit().move("bet place 6 12").roll(4).move(`off place 6; ${call} place 6`).roll(4, 7).bets;
  expect([after("on"), after("reset")]).toEqual([{}, { "place 6": 12 }]);
});

test.each([[[]], [[5]]])("after the rolls %j, switching a bet twice leaves it as it was", (rolls) => {
  const table = sit()
    .move("bet place 6 12; bet lay 4 20")
    .roll(...rolls);
  const before = table.state.bets;
  for (const bet of ["place 6", "lay 4"]) {
    const spot = () => spotsOf(table.view).get(bet);
    const { working } = spot();
    table.move(`${spot().toggle} ${bet}`);
    expect(spot().working).toBe(!working);
    table.move(`${spot().toggle} ${bet}`);
  }
  expect(table.state.bets).toEqual(before);
});

test.each([
  ["bet big 6 12", "remove big 6; bet place 6 12", /It is off on a come-out, where big 6 works on every roll\.$/],
  ["bet big 6 12; off big 6", "remove big 6; bet place 6 12; off place 6", /keeps 1\.52%\.$/],
  ["bet lay 4 20; off lay 4", "remove lay 4; bet dont-pass 20", /It works on every roll, where lay 4 is called off\.$/],
])("the switch from %j keeps its call, or says what changes", (bets, move, words) => {
  expect(analyse(sit().move(bets).view).tips[0]).toMatchObject({ move, text: expect.stringMatching(words) });
});

test("what a repeat cannot afford is named", () => {
  const { view } = sit({ bankroll: 100 }).move("bet field 30; bet any-seven 30; roll", 6);
  expect(unrepeated(preview(view, repeatCommands(view)))).toEqual([
    { bet: "any-seven", why: expect.stringMatching(/more than the 10 left/) },
  ]);
});

test("with a point of 4, a line bet's edge from there goes with its chance", () => {
  const [pass, dont] = analyse(sit().move("bet pass 10; bet dont-pass 10; roll", 4).view).bets;
  expect(pass).toMatchObject({ chance: { exact: "1/3" }, edgeFromHere: { exact: "1/3" }, edge: { exact: "7/495" } });
  expect(dont).toMatchObject({ chance: { exact: "2/3" }, edgeFromHere: { exact: "-1/3" } });
});
