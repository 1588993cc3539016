import type { Random } from "../../fair/random.ts";
import type { Level } from "../game.ts";
import { aim } from "./expert/aim.ts";
import { type Cell, cellAt } from "./grid.ts";
import { anyUnfired, huntAndFollow } from "./medium.ts";
import { randomFleet } from "./placement/random.ts";
import type { BattleshipMove } from "./rules.ts";
import { type BattleshipView, ownShots } from "./view.ts";

/** Enough that no opening repeats, and too little to cost shots. */
const WHIM = 0.05;

/** With `extraShot`, a run of hits is all one request, so each shot in it gets less thought than the last. */
function effortFor(view: BattleshipView): number {
  if (!view.rules.extraShot) return 1;
  const shots = ownShots(view);
  const run = shots.length - 1 - shots.findLastIndex(({ outcome }) => outcome === "miss");
  return 1 / (1 + run);
}

export const GUNNERS: Record<Level, (view: BattleshipView, random: Random) => Cell> = {
  easy: anyUnfired,
  medium: huntAndFollow,
  expert: (view, random) => cellAt(aim(view, random, { effort: effortFor(view), whim: WHIM }).cell, view.rules),
};

export function choose(view: BattleshipView, level: Level, random: Random): BattleshipMove {
  if (view.phase === "placing") return { type: "place", fleet: randomFleet(view.rules, random) };
  return { type: "fire", cell: GUNNERS[level](view, random) };
}
