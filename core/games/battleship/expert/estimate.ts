/** Each cell's chance of holding a ship, where there are too many fleets to count. */
import { addOver, type Berth } from "../berth.ts";
import type { Hypothesis } from "./beam-search.ts";
import type { Evidence } from "./evidence.ts";
import type { OpenWater } from "./open-water.ts";
import { Overlaps } from "./overlaps.ts";

export interface Estimate {
  /** By cell: the chance of a ship that has been hit. */
  wounded: Float64Array;
  /** By cell: how many ships that have not been hit lie there, on average. */
  unseen: Float64Array;
  /** By kind: how many ships have not been hit, on average. */
  unhit: number[];
}

/** Ships are weighed only two at a time, which is too rough to rule a berth out. */
const LEAST_SURVIVAL = 0.01;

function survival(clashing: number): number {
  return Math.max(LEAST_SURVIVAL, 1 - clashing);
}

/** A cell holds one ship at most: this is near `ships` while that is small, and always under 1. */
function saturated(ships: number): number {
  return ships / (1 + ships);
}

export function average(
  evidence: Evidence,
  hypotheses: readonly Hypothesis[],
): Omit<Estimate, "unseen"> & { hit: Map<Berth, number> } {
  const total = hypotheses.reduce((sum, { weight }) => sum + weight, 0);
  const unhit = evidence.afloat.map(() => 0);
  const hit = new Map<Berth, number>();
  for (const hypothesis of hypotheses) {
    const share = hypothesis.weight / total;
    for (let kind = 0; kind < unhit.length; kind++)
      (unhit[kind] as number) += share * (hypothesis.unhit[kind] as number);
    for (const { berth } of hypothesis.ships) hit.set(berth, (hit.get(berth) ?? 0) + share);
  }
  const wounded = new Float64Array(evidence.marks.length);
  hit.forEach((share, berth) => {
    addOver(wounded, berth, evidence.columns, share);
  });
  return { wounded, unhit, hit };
}

/** As if unhit ships never got in each other's way. */
export function estimateRoughly(evidence: Evidence, water: OpenWater, hypotheses: readonly Hypothesis[]): Estimate {
  const { wounded, unhit } = average(evidence, hypotheses);
  const unseen = water.density(unhit);
  let before = 0;
  let after = 0;
  for (let cell = 0; cell < unseen.length; cell++) {
    before += unseen[cell] as number;
    unseen[cell] = Math.max(0, 1 - (wounded[cell] as number)) * saturated(unseen[cell] as number);
    after += unseen[cell] as number;
  }
  // What is crowded out of one place has to lie in another.
  if (after > 0) for (let cell = 0; cell < unseen.length; cell++) (unseen[cell] as number) *= before / after;
  return { wounded, unseen, unhit };
}

/** A hypothesis is less likely if its ships lie where the unhit ones need to be. */
function reweighted(hypothesis: Hypothesis, overlaps: readonly Overlaps[]): Hypothesis {
  let { weight } = hypothesis;
  for (const { berth } of hypothesis.ships) {
    for (let kind = 0; kind < overlaps.length; kind++) {
      const clear = survival((overlaps[kind] as Overlaps).against(berth));
      for (let ship = hypothesis.unhit[kind] as number; ship > 0; ship--) weight *= clear;
    }
  }
  return { ships: hypothesis.ships, unhit: hypothesis.unhit, weight };
}

/** Weighs each berth by the chance that each other ship leaves it free. */
export function estimateClosely(evidence: Evidence, water: OpenWater, hypotheses: readonly Hypothesis[]): Estimate {
  const { afloat, columns } = evidence;
  const berths = water.berths();
  const overlaps = berths.map((some) => new Overlaps(evidence, some, () => 1 / some.length));
  const { wounded, unhit, hit } = average(
    evidence,
    hypotheses.map((hypothesis) => reweighted(hypothesis, overlaps)),
  );
  const shares = [...hit.values()];
  const hitTraffic = hit.size > 0 ? new Overlaps(evidence, [...hit.keys()], (at) => shares[at] as number) : null;
  const unseen = new Float64Array(wounded.length);
  berths.forEach((some, kind) => {
    const weights = new Float64Array(some.length).fill(1);
    if (hitTraffic) discountOverlaps(weights, some, hitTraffic, 1, 1);
    afloat.forEach(({ count }, other) => {
      const ships = other === kind ? count - 1 : count;
      if (ships > 0)
        discountOverlaps(weights, some, overlaps[other] as Overlaps, (unhit[other] as number) / count, ships);
    });
    let total = 0;
    for (let at = 0; at < some.length; at++) total += weights[at] as number;
    const scale = (unhit[kind] as number) / total;
    for (let at = 0; at < some.length; at++)
      addOver(unseen, some[at] as Berth, columns, scale * (weights[at] as number));
  });
  return { wounded, unseen, unhit };
}

/** Scales each berth's weight by the chance that it clears so many `ships`, each of them `present` with some chance. */
function discountOverlaps(
  weights: Float64Array,
  berths: readonly Berth[],
  overlaps: Overlaps,
  present: number,
  ships: number,
): void {
  for (let at = 0; at < berths.length; at++) {
    const clear = survival(present * overlaps.against(berths[at] as Berth));
    for (let ship = 0; ship < ships; ship++) (weights[at] as number) *= clear;
  }
}
