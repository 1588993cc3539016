import type { Random } from "../../fair/random.ts";
import type { Level } from "../game.ts";
import { aim, type Hiding } from "./expert/aim.ts";
import { hiddenFleet } from "./expert/hiding.ts";
import { obviousShot, runOf } from "./expert/salvo.ts";
import { type Cell, cellAt } from "./grid.ts";
import { anyUnfired, huntAndFollow } from "./medium.ts";
import { randomFleet } from "./placement/random.ts";
import type { BattleshipMove } from "./rules.ts";
import type { BattleshipView, TargetView } from "./schemas.ts";
import { ownShots } from "./view.ts";

/** Slack keeps an opening from being learned. It costs shots, so there is less once games have had time to differ. */
const OPENING_SHOTS = 6;
const OPENING_SLACK = 0.03;
const SLACK = 0.005;

function expertShot(view: TargetView, random: Random, hiding: Hiding = "unknown"): Cell {
  const run = runOf(view);
  const slack = ownShots(view).length < OPENING_SHOTS ? OPENING_SLACK : SLACK;
  const settings = { effort: 1 / (1 + run), closely: !view.rules.touching && run === 0, slack, hiding };
  return obviousShot(view, run) ?? cellAt(aim(view, random, settings).cell, view.rules);
}

export const GUNNERS: Record<Level, (view: TargetView, random: Random, hiding?: Hiding) => Cell> = {
  easy: anyUnfired,
  medium: huntAndFollow,
  expert: expertShot,
};

export function choose(view: BattleshipView, level: Level, random: Random): BattleshipMove {
  const hide = level === "expert" ? hiddenFleet : randomFleet;
  if (view.phase === "placing") return { type: "place", fleet: hide(view.rules, random) };
  return { type: "fire", cell: GUNNERS[level](view, random) };
}
