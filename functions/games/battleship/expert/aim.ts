import { pick, type Random } from "../../../fair/random.ts";
import type { BattleshipView } from "../view.ts";
import { type Evidence, readEvidence, WOUND } from "./evidence.ts";
import { lookAhead } from "./look-ahead.ts";
import { bestNets } from "./net.ts";
import { type Odds, oddsOf } from "./odds.ts";
import { OpenWater } from "./open-water.ts";

export interface Aim {
  /** Numbered in reading order. */
  cell: number;
  /** A certain hit; the start of the best plan; on a ship that was hit; or in search of one that was not. */
  reason: "sure" | "plan" | "follow" | "hunt";
  /** Whether the cell is in the net for the shortest ship. */
  inNet: boolean;
  evidence: Evidence;
  odds: Odds;
}

export interface Manner {
  /** Up to 1. It scales every budget of steps. */
  effort: number;
  /** While hunting, a cell may be taken that is worth this share less than the best. */
  whim: number;
}

const LOOK_AHEAD_STEPS = 500;
/** A cell counts as following up a hit if a ship that was hit is this likely to be there. */
const LEAD = 0.1;
/** What being in the net adds to a cell's worth while hunting, as a share. */
const NET_BONUS = 0.3;
/** While following, what a shot is worth as part of the hunt for the other ships, beside its chance to hit. */
const HUNT_WORTH = 1.5;
const TIE_BREAK = 1e-9;

/** `worth` is zero for a cell that is not in question. */
function best(worth: Float64Array, whim: number, random: Random): number {
  let most = 0;
  for (let cell = 0; cell < worth.length; cell++) if ((worth[cell] as number) > most) most = worth[cell] as number;
  const least = most * (1 - whim - TIE_BREAK);
  const cells: number[] = [];
  if (most > 0) for (let cell = 0; cell < worth.length; cell++) if ((worth[cell] as number) >= least) cells.push(cell);
  return pick(cells, random);
}

export function aim(view: BattleshipView, random: Random, { effort, whim }: Manner): Aim {
  const evidence = readEvidence(view);
  const water = new OpenWater(evidence);
  const odds = oddsOf(evidence, water, effort);
  const { chances, wounded, fleets } = odds;
  const { marks } = evidence;
  const aimAt = (cell: number, reason: Aim["reason"], inNet = false): Aim => ({ cell, reason, inNet, evidence, odds });

  const sure: number[] = [];
  const leads: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) {
    if ((marks[cell] as number) >= WOUND) continue;
    if (chances[cell] === 1) sure.push(cell);
    if ((wounded[cell] as number) >= LEAD) leads.push(cell);
  }
  if (sure.length > 0) return aimAt(pick(sure, random), "sure");
  const planned = fleets && lookAhead(evidence, fleets, random, LOOK_AHEAD_STEPS * effort);
  if (planned !== null) return aimAt(planned, "plan");

  const net = bestNets(evidence, water);
  const worth = new Float64Array(marks.length);
  if (leads.length > 0) {
    const others = water.density(odds.unhit);
    for (const cell of leads) {
      const finding = Math.min(others[cell] as number, chances[cell] as number);
      worth[cell] = (chances[cell] as number) + HUNT_WORTH * finding * (net[cell] ? 1 + NET_BONUS : 1);
    }
  } else {
    for (let cell = 0; cell < marks.length; cell++) {
      if ((marks[cell] as number) < WOUND) worth[cell] = (chances[cell] as number) * (net[cell] ? 1 + NET_BONUS : 1);
    }
  }
  const cell = best(worth, leads.length > 0 ? 0 : whim, random);
  return aimAt(cell, leads.length > 0 ? "follow" : "hunt", net[cell] === 1);
}
