import { pick, type Random } from "../../../fair/random.ts";
import { cellAt, HEADINGS, step } from "../grid.ts";
import type { TargetView } from "../schemas.ts";
import { type Evidence, isWound, readEvidence, WOUND } from "./evidence.ts";
import { type Belief, beliefInChance, beliefInHabits } from "./habits.ts";
import { leaningsFor } from "./leanings.ts";
import { lookAhead } from "./look-ahead.ts";
import { type Budget, type Odds, oddsOf } from "./odds.ts";
import { OpenWater } from "./open-water.ts";
import { parityCells } from "./parity.ts";

export interface Aim {
  /** Numbered in reading order. */
  cell: number;
  /** A certain hit; the start of the best plan; on a ship that was hit; or in search of one that was not. */
  reason: "sure" | "plan" | "follow" | "hunt";
  /** While hunting: whether the cell is in the net for the shortest ship. */
  inNet: boolean;
  evidence: Evidence;
  odds: Odds;
  belief: Belief;
}

/** What is known of how the fleet was hidden. */
export type Hiding = "uniform" | "unknown";

export interface AimSettings extends Budget {
  hiding: Hiding;
  /** While hunting, a cell may be taken that is worth this share less than the best. */
  slack: number;
}

const LOOK_AHEAD_STEPS = 500;
/** A cell beside a hit is worth following up if a ship that was hit is this likely to be there. */
const LEAD = 0.1;
/** What being in the net adds to a cell's worth while hunting, as a share. */
const NET_BONUS = 0.3;
/** While following, what a shot is worth as part of the hunt for the other ships, beside its chance to hit. */
const HUNT_WORTH = 1.5;
const TIE_BREAK = 1e-9;

/** `worth` is zero for a cell that is not in question. */
function best(worth: Float64Array, slack: number, random: Random): number {
  let most = 0;
  for (let cell = 0; cell < worth.length; cell++) if ((worth[cell] as number) > most) most = worth[cell] as number;
  const least = most * (1 - slack - TIE_BREAK);
  const cells: number[] = [];
  if (most > 0) for (let cell = 0; cell < worth.length; cell++) if ((worth[cell] as number) >= least) cells.push(cell);
  return pick(cells, random);
}

function besideWound(evidence: Evidence, cell: number): boolean {
  const from = cellAt(cell, evidence);
  return HEADINGS.some((heading) => isWound(evidence, step(from, heading, 1)));
}

function worthFollowing(leads: readonly number[], { chances, unseen }: Belief, net: Uint8Array): Float64Array {
  const worth = new Float64Array(chances.length);
  for (const cell of leads) {
    const finding = Math.min(unseen[cell] as number, chances[cell] as number);
    worth[cell] = (chances[cell] as number) + HUNT_WORTH * finding * (net[cell] ? 1 + NET_BONUS : 1);
  }
  return worth;
}

function worthHunting({ marks }: Evidence, { chances }: Belief, net: Uint8Array): Float64Array {
  return chances.map((chance, cell) =>
    (marks[cell] as number) < WOUND ? chance * (net[cell] ? 1 + NET_BONUS : 1) : 0,
  );
}

export function aim(view: TargetView, random: Random, settings: AimSettings): Aim {
  const evidence = readEvidence(view);
  const water = new OpenWater(evidence);
  const odds = oddsOf(evidence, water, settings);
  const { chances, wounded, fleets } = odds;
  const { marks } = evidence;

  const sure: number[] = [];
  const leads: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) {
    if ((marks[cell] as number) >= WOUND) continue;
    if (chances[cell] === 1) sure.push(cell);
    if ((wounded[cell] as number) >= LEAD && besideWound(evidence, cell)) leads.push(cell);
  }
  // No habit could change a sure hit, so none is weighed.
  const belief =
    settings.hiding === "uniform" || sure.length > 0
      ? beliefInChance(odds, water)
      : beliefInHabits(evidence, odds, water, leaningsFor(view.rules));
  const aimAt = (cell: number, reason: Aim["reason"], inNet = false): Aim => ({
    cell,
    reason,
    inNet,
    evidence,
    odds,
    belief,
  });
  if (sure.length > 0) return aimAt(pick(sure, random), "sure");
  // A plan takes the fleets as equally likely, which a habit would make untrue.
  const planned =
    fleets && !belief.habit ? lookAhead(evidence, fleets, random, LOOK_AHEAD_STEPS * settings.effort) : null;
  if (planned !== null) return aimAt(planned, "plan");

  const net = parityCells(evidence, water);
  if (leads.length > 0) return aimAt(best(worthFollowing(leads, belief, net), 0, random), "follow");
  const cell = best(worthHunting(evidence, belief, net), settings.slack, random);
  return aimAt(cell, "hunt", net[cell] === 1);
}
