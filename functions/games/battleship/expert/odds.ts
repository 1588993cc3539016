/** Each cell's chance of holding a ship, if every legal fleet was equally likely: counted if that is cheap, else estimated. */
import type { Berth } from "../berth.ts";
import { takeCensus } from "./census.ts";
import { type Estimate, estimateClosely, estimateRoughly, estimateWithoutStories } from "./estimate.ts";
import { type Evidence, WOUND } from "./evidence.ts";
import type { OpenWater } from "./open-water.ts";
import { type Story, tellStories } from "./stories.ts";

export interface Odds extends Pick<Estimate, "wounded" | "unhit"> {
  /** By cell. It means nothing for a cell already fired at. */
  chances: Float64Array;
  exact: boolean;
  /** The ships afloat in every fleet that fits the shots, if there are only a few. */
  fleets: Berth[][] | null;
}

const STORY_STEPS = 3000;
const CENSUS_STEPS = 5000;
const CLOSE_ESTIMATE_STEPS = 12_000;
/** An estimate claims no more certainty than this, either way. */
const DOUBT = 1e-3;

function estimate(evidence: Evidence, water: OpenWater, stories: readonly Story[], effort: number): Estimate {
  if (stories.length === 0) return estimateWithoutStories(evidence, water);
  const berths = water.room.reduce((sum, room) => sum + room, 0);
  const steps = evidence.afloat.length * (berths + 4 * evidence.marks.length + stories.length);
  return (steps <= CLOSE_ESTIMATE_STEPS * effort ? estimateClosely : estimateRoughly)(evidence, water, stories);
}

/** `effort`, up to 1, scales every budget of steps. */
export function oddsOf(evidence: Evidence, water: OpenWater, effort: number): Odds {
  const { stories, complete } = tellStories(evidence, water.room, STORY_STEPS * effort);
  const census = complete ? takeCensus(evidence, water, stories, CENSUS_STEPS * effort) : null;
  if (census) return { ...census, exact: true };
  const { wounded, unseen, unhit } = estimate(evidence, water, stories, effort);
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
