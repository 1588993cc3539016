import { expect, test } from "vitest";
import { formatMove, parseMove } from "../../../core/games/craps-table/notation.ts";
import { isRefusal } from "../../../core/refusal.ts";
import cases from "../../cases/craps-table.json";
import typed from "../../cases/typed.json";
import { sit } from "./support.ts";

test.each(cases.scenarios)("$why", ({ steps, net }) => {
  const table = sit();
  for (const [move, sum] of steps) table.move(move, sum);
  expect(table.net).toBe(net);
});

test.each(cases.refused)("refuses $move: $why", ({ move }) => {
  const table = sit();
  expect(table.refusal(move)).toMatch(/\w.*\.$/);
  expect(table.state).toEqual(sit().state);
});

test.each(typed.moves.filter(({ game }) => game === "craps-table"))("reads $typed", ({ typed, means }) => {
  const move = parseMove(typed);
  expect(isRefusal(move) ? null : formatMove(move)).toBe(means);
});
