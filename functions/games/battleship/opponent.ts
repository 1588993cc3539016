import type { Random } from "../../fair/random.ts";
import type { Level } from "../game.ts";
import { aim } from "./expert/aim.ts";
import type { Cell } from "./grid.ts";
import { anyUnfired, huntAndFollow } from "./medium.ts";
import { randomFleet } from "./placement/random.ts";
import type { BattleshipMove } from "./rules.ts";
import type { BattleshipView } from "./view.ts";

const GUNNERS: Record<Level, (view: BattleshipView, random: Random) => Cell> = {
  easy: anyUnfired,
  medium: huntAndFollow,
  expert: (view, random) => aim(view, random).cell,
};

export function choose(view: BattleshipView, level: Level, random: Random): BattleshipMove {
  if (view.phase === "placing") return { type: "place", fleet: randomFleet(view.rules, random) };
  return { type: "fire", cell: GUNNERS[level](view, random) };
}
