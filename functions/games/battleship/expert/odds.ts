/** Each cell's chance of holding a ship, if every legal fleet was equally likely: counted if that is cheap, else estimated. */
import type { Berth } from "../berth.ts";
import { takeCensus } from "./census.ts";
import { type Estimate, estimateClosely, estimateRoughly } from "./estimate.ts";
import { type Evidence, WOUND } from "./evidence.ts";
import { guess } from "./guess.ts";
import type { OpenWater } from "./open-water.ts";
import { type Story, tellStories } from "./stories.ts";

export interface Odds extends Pick<Estimate, "wounded" | "unhit"> {
  /** By cell. It means nothing for a cell already fired at. */
  chances: Float64Array;
  exact: boolean;
  /** The ships afloat in every fleet that fits the shots, if there are only a few. */
  fleets: Berth[][] | null;
}

export interface Care {
  /** Up to 1. It scales every budget of steps. */
  effort: number;
  /** Allows for clashes between unhit ships. That makes better figures, but better shots only if ships may not touch. */
  closely: boolean;
}

const STORY_STEPS = 2400;
const SMALL_GRID = 12 * 12;
const CENSUS_STEPS = 5000;
const CLOSE_ESTIMATE_STEPS = 7500;
/** Stories that keep this share of the likelihood need no second opinion. */
const NEARLY_ALL = 0.98;
/** An estimate claims no more certainty than this, either way. */
const DOUBT = 1e-3;

/** On a large grid, steps cost more as hits and kinds of ship multiply, and the plain guess does nearly as well. */
function storySteps({ marks, hits, afloat }: Evidence): number {
  if (marks.length <= SMALL_GRID) return STORY_STEPS;
  return STORY_STEPS / Math.max(1, Math.min(5, hits.length / 3), afloat.length / 5);
}

function estimate(evidence: Evidence, water: OpenWater, stories: readonly Story[], closely: boolean): Estimate {
  const berths = water.room.reduce((sum, room) => sum + room, 0);
  const ships = evidence.afloat.reduce((sum, { count }) => sum + count, 0);
  const steps = ships * berths + evidence.afloat.length * (4 * evidence.marks.length + 2 * stories.length);
  return (closely && steps <= CLOSE_ESTIMATE_STEPS ? estimateClosely : estimateRoughly)(evidence, water, stories);
}

/** The stories that survive a cut agree more than they should, so they are mixed with the plain guess. */
function hedged(guessed: Estimate, told: Estimate | null, trust: number): Estimate {
  if (!told) return guessed;
  for (const part of ["wounded", "unseen", "unhit"] as const) {
    const [mixed, other] = [guessed[part], told[part]];
    for (let at = 0; at < mixed.length; at++)
      (mixed[at] as number) += trust * ((other[at] as number) - (mixed[at] as number));
  }
  return guessed;
}

export function oddsOf(evidence: Evidence, water: OpenWater, { effort, closely }: Care): Odds {
  const { stories, complete, kept } = tellStories(evidence, water.room, storySteps(evidence) * effort);
  const census = complete ? takeCensus(evidence, water, stories, CENSUS_STEPS * effort) : null;
  if (census) return { ...census, exact: true };
  const told = stories.length > 0 ? estimate(evidence, water, stories, closely) : null;
  const { wounded, unseen, unhit } =
    told && kept >= NEARLY_ALL ? told : hedged(guess(evidence, water), told, kept * kept);
  const chances = new Float64Array(wounded.length);
  const least = complete ? 0 : DOUBT;
  for (let cell = 0; cell < chances.length; cell++) {
    if ((evidence.marks[cell] as number) >= WOUND) continue;
    const inEveryStory = complete && (wounded[cell] as number) > 1 - 1e-12;
    const chance = (wounded[cell] as number) + (unseen[cell] as number);
    chances[cell] = inEveryStory ? 1 : Math.max(least, Math.min(1 - DOUBT, chance));
  }
  return { chances, wounded, unhit, exact: false, fleets: null };
}
