import { expect, test } from "vitest";
import { chanceAt } from "../../core/fair/chance.ts";
import { legalMoves } from "../../core/games/game.ts";
import { findGame } from "../../core/games/list.ts";
import { attempt } from "../support/random-play.ts";

function legalAfter(id, options, moves = []) {
  const game = findGame(id);
  let state = game.start(game.options.parse(options));
  for (const [ply, move] of moves.entries())
    ({ state } = attempt(game, state, game.toMove(state)[0], move, chanceAt("00".repeat(32), "", ply)));
  const [seat] = game.toMove(state);
  return legalMoves(game, game.view(state, seat, false), seat);
}

test.each([
  ["craps", {}, [], ["roll"]],
  ["nim", {}, [], ["take 1", "take 2", "take 3", "take 4"]],
  ["nim", { variant: "subtraction", piles: [3, 1] }, [], ["take 1 from 1", "take 3 from 1", "take 1 from 2"]],
  ["nim", { variant: "fibonacci" }, ["1"], ["take 1", "take 2"]],
  [
    "nim",
    { variant: "wythoff", piles: [1, 2] },
    [],
    ["take 1 from 1", "take 1 from 2", "take 2 from 2", "take 1 from both"],
  ],
  ["battleship", {}, [], ["place random"]],
  [
    "battleship",
    { rows: 2, columns: 2, ships: [2] },
    ["place A1 across", "place A1 across", "A2", "B1"],
    ["fire A1", "fire B1", "fire B2"],
  ],
  ["craps-table", { bankroll: 5, minBet: 5 }, ["bet field 5"], ["roll", "leave"]],
])("%s %j after %j", (id, options, moves, legal) => expect(legalAfter(id, options, moves)).toEqual(legal));

test("a googol gives its first 1,000 moves", () => {
  const legal = legalAfter("nim", { variant: "heaps", piles: ["googol", 2] });
  expect([legal.length, legal[0], legal.at(-1)]).toEqual([1000, "take 1 from 1", "take 1000 from 1"]);
});

test("the table lists the minimum on each bet that is open, has room and can be paid for", () => {
  const options = { bankroll: 200, minBet: 100, maxBet: 100, commission: "upfront" };
  const legal = legalAfter("craps-table", options, ["bet field 100"]);
  expect(legal).toEqual(expect.arrayContaining(["bet pass 100", "bet place 6 100", "bet fire 100"]));
  for (const bet of ["field", "come", "odds", "buy 4"]) expect(legal).not.toContain(`bet ${bet} 100`);
});
