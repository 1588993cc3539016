import type { Random } from "../../fair/random.ts";
import { aim, type Hiding } from "./expert/aim.ts";
import type { Odds } from "./expert/odds.ts";
import { formatFleet } from "./fleet.ts";
import { nameAt } from "./grid.ts";
import { randomFleet } from "./placement/random.ts";
import { explain } from "./reasons.ts";
import type { BattleshipHint, BattleshipView, TargetView } from "./schemas.ts";

const NO_ADVICE = { move: null, cell: null, probabilities: null, exact: false, fleet: null };

/** An estimate is good for few digits, and more would only lengthen the answer. */
const ESTIMATE_STEPS = 10_000;

function heatMap({ target, rules }: TargetView, { chances, exact }: Odds): number[][] {
  return target.map((marks, row) =>
    marks.split("").map((mark, column) => {
      if (mark !== ".") return mark === "X" ? 1 : 0;
      const chance = chances[row * rules.columns + column] as number;
      return exact ? chance : Math.ceil(chance * ESTIMATE_STEPS) / ESTIMATE_STEPS;
    }),
  );
}

export function hint(view: BattleshipView, random: Random): BattleshipHint {
  if (view.phase !== "placing") return shotHint(view, random, "unknown");
  if (view.placed[view.seat ?? 0]) return { ...NO_ADVICE, text: "Your fleet is placed. Wait for the other one." };
  const fleet = randomFleet(view.rules, random);
  const text = "Here is a fleet drawn at random. It follows no habit, so there is no pattern to guess.";
  return { ...NO_ADVICE, move: formatFleet(fleet), text, fleet };
}

export function shotHint(view: TargetView, random: Random, hiding: Hiding): BattleshipHint {
  if (view.phase === "over") return { ...NO_ADVICE, text: "The match is over." };
  const advice = aim(view, random, { effort: 1, closely: true, slack: 0, hiding });
  const cell = nameAt(advice.cell, view.rules);
  const { exact } = advice.odds;
  return {
    move: `fire ${cell}`,
    text: explain(advice, hiding),
    cell,
    probabilities: heatMap(view, advice.odds),
    exact,
    fleet: null,
  };
}
