import type { Random } from "../../fair/random.ts";
import type { Level } from "../game.ts";
import { aim } from "./expert/aim.ts";
import { obviousShot, runOf } from "./expert/salvo.ts";
import { type Cell, cellAt } from "./grid.ts";
import { anyUnfired, huntAndFollow } from "./medium.ts";
import { randomFleet } from "./placement/random.ts";
import type { BattleshipMove } from "./rules.ts";
import type { BattleshipView } from "./view.ts";

/** Enough that no opening repeats, and too little to cost shots. */
const WHIM = 0.1;

function expertShot(view: BattleshipView, random: Random): Cell {
  const run = runOf(view);
  return obviousShot(view, run) ?? cellAt(aim(view, random, { effort: 1 / (1 + run), whim: WHIM }).cell, view.rules);
}

export const GUNNERS: Record<Level, (view: BattleshipView, random: Random) => Cell> = {
  easy: anyUnfired,
  medium: huntAndFollow,
  expert: expertShot,
};

export function choose(view: BattleshipView, level: Level, random: Random): BattleshipMove {
  if (view.phase === "placing") return { type: "place", fleet: randomFleet(view.rules, random) };
  return { type: "fire", cell: GUNNERS[level](view, random) };
}
