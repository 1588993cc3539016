/** Each cell's chance of holding a ship, if every legal fleet was equally likely: counted if that is cheap, else estimated. */
import type { Berth } from "../berth.ts";
import { beamSearch, type Hypothesis } from "./beam-search.ts";
import { type Estimate, estimateClosely, estimateRoughly } from "./estimate.ts";
import { type Evidence, WOUND } from "./evidence.ts";
import { countFleets } from "./exact-count.ts";
import { guess } from "./guess.ts";
import type { OpenWater } from "./open-water.ts";

export interface Odds extends Pick<Estimate, "wounded" | "unhit"> {
  /** By cell. It means nothing for a cell already fired at. */
  chances: Float64Array;
  exact: boolean;
  /** None if the hits are too tangled. */
  hypotheses: Hypothesis[];
  /** The ships afloat in every fleet that fits the shots, if there are only a few. */
  fleets: Berth[][] | null;
}

export interface Budget {
  /** Up to 1. It scales every budget of steps. */
  effort: number;
  /** Allows for clashes between unhit ships. That makes better figures, but better shots only if ships may not touch. */
  closely: boolean;
}

const BEAM_STEPS = 2400;
const SMALL_GRID = 12 * 12;
const COUNT_STEPS = 5000;
const CLOSE_ESTIMATE_STEPS = 7500;
/** Hypotheses that keep this share of the likelihood need no second opinion. */
const NEARLY_ALL = 0.98;
/** An estimate claims no more certainty than this, either way. */
const DOUBT = 1e-3;

/** On a large grid, steps cost more as hits and kinds of ship multiply, and the plain guess does nearly as well. */
function beamSteps({ marks, hits, afloat }: Evidence): number {
  if (marks.length <= SMALL_GRID) return BEAM_STEPS;
  return BEAM_STEPS / Math.max(1, Math.min(5, hits.length / 3), afloat.length / 5);
}

function estimate(evidence: Evidence, water: OpenWater, hypotheses: readonly Hypothesis[], closely: boolean): Estimate {
  const berths = water.room.reduce((sum, room) => sum + room, 0);
  const ships = evidence.afloat.reduce((sum, { count }) => sum + count, 0);
  const steps = ships * berths + evidence.afloat.length * (4 * evidence.marks.length + 2 * hypotheses.length);
  return (closely && steps <= CLOSE_ESTIMATE_STEPS ? estimateClosely : estimateRoughly)(evidence, water, hypotheses);
}

/** The hypotheses that survive a cut agree more than they should, so they are mixed with the plain guess. */
function hedged(guessed: Estimate, searched: Estimate | null, trust: number): Estimate {
  if (!searched) return guessed;
  for (const part of ["wounded", "unseen", "unhit"] as const) {
    const [mixed, other] = [guessed[part], searched[part]];
    for (let at = 0; at < mixed.length; at++)
      (mixed[at] as number) += trust * ((other[at] as number) - (mixed[at] as number));
  }
  return guessed;
}

export function oddsOf(evidence: Evidence, water: OpenWater, { effort, closely }: Budget): Odds {
  const { hypotheses, complete, kept } = beamSearch(evidence, water.room, beamSteps(evidence) * effort);
  const counted = complete ? countFleets(evidence, water, hypotheses, COUNT_STEPS * effort) : null;
  if (counted) return { ...counted, exact: true, hypotheses };
  const searched = hypotheses.length > 0 ? estimate(evidence, water, hypotheses, closely) : null;
  const { wounded, unseen, unhit } =
    searched && kept >= NEARLY_ALL ? searched : hedged(guess(evidence, water), searched, kept * kept);
  const chances = new Float64Array(wounded.length);
  const least = complete ? 0 : DOUBT;
  for (let cell = 0; cell < chances.length; cell++) {
    if ((evidence.marks[cell] as number) >= WOUND) continue;
    const inEveryHypothesis = complete && (wounded[cell] as number) > 1 - 1e-12;
    const chance = (wounded[cell] as number) + (unseen[cell] as number);
    chances[cell] = inEveryHypothesis ? 1 : Math.max(least, Math.min(1 - DOUBT, chance));
  }
  return { chances, wounded, unhit, exact: false, fleets: null, hypotheses };
}
