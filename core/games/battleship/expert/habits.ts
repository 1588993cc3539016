/** Weighs the styles of hiding by how well each explains the shots so far, by Bayes' rule. */
import { addOver } from "../berth.ts";
import type { Hypothesis } from "./beam-search.ts";
import { average } from "./estimate.ts";
import type { Evidence } from "./evidence.ts";
import type { Leanings } from "./leanings.ts";
import type { Odds } from "./odds.ts";
import type { OpenWater } from "./open-water.ts";
import type { Style } from "./styles.ts";

/** What the expert expects, which is not what a fleet drawn at random would give. */
export interface Belief {
  /** By cell: the chance of a ship. */
  chances: Float64Array;
  /** By cell: how many ships that have not been hit lie there, on average. */
  unseen: Float64Array;
  /** The likeliest habit, if it is likelier that there is one than not. */
  habit: string | null;
}

/** Sums over the hypotheses, which add up to the same whole. */
interface Weighed {
  byStyle: Float64Array;
  /** By kind, then style: ships that have not been hit. */
  unhit: Float64Array[];
  /** By cell: ships that have. */
  wounded: Float64Array;
}

export function beliefInChance({ chances, unhit }: Odds, water: OpenWater): Belief {
  return { chances, unseen: water.density(unhit), habit: null };
}

function multiply(weights: Float64Array, factors: Float64Array, from = 0): void {
  for (let style = 0; style < weights.length; style++) (weights[style] as number) *= factors[from + style] as number;
}

function add(sums: Float64Array, weights: Float64Array, times = 1): void {
  for (let style = 0; style < sums.length; style++) (sums[style] as number) += times * (weights[style] as number);
}

function sumOf(weights: Float64Array): number {
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** `room` is by kind, then style: how well the style likes the open water that is left. This is how misses count. */
function weigh(
  { columns, marks, sunk }: Evidence,
  hypotheses: readonly Hypothesis[],
  leanings: Leanings,
  room: readonly Float64Array[],
): Weighed {
  const before = Float64Array.from(leanings.styles, ({ prior }) => prior);
  for (const { berths } of sunk) multiply(before, leanings.meanOver(berths));
  const zeros = (): Float64Array => new Float64Array(before.length);
  const [byStyle, weights, unhit, wounded] = [zeros(), zeros(), room.map(zeros), new Float64Array(marks.length)];
  for (const hypothesis of hypotheses) {
    multiply(weights.fill(hypothesis.weight), before);
    for (const { berth } of hypothesis.ships) multiply(weights, leanings.figures, leanings.rowOf(berth));
    hypothesis.unhit.forEach((ships, kind) => {
      for (let ship = 0; ship < ships; ship++) multiply(weights, room[kind] as Float64Array);
    });
    add(byStyle, weights);
    hypothesis.unhit.forEach((ships, kind) => {
      add(unhit[kind] as Float64Array, weights, ships);
    });
    const weight = sumOf(weights);
    for (const { berth } of hypothesis.ships) addOver(wounded, berth, columns, weight);
  }
  return { byStyle, unhit, wounded };
}

function suspected(styles: readonly Style[], byStyle: Float64Array, room: readonly Float64Array[]): string | null {
  // A habit that touched only ships now sunk says nothing about the rest.
  const matters = (style: number): boolean => room.some((likes) => Math.abs((likes[style] as number) - 1) > 1e-9);
  const habits = styles.map(({ habit }, style) => (habit && matters(style) ? (byStyle[style] as number) : 0));
  if (habits.reduce((sum, weight) => sum + weight) < sumOf(byStyle) / 2) return null;
  return styles[habits.indexOf(Math.max(...habits))]?.habit ?? null;
}

export function beliefInHabits(evidence: Evidence, odds: Odds, water: OpenWater, leanings: Leanings): Belief {
  const { hypotheses } = odds;
  if (hypotheses.length === 0 || leanings.styles.length === 1) return beliefInChance(odds, water);
  const open = water.berths();
  const room = open.map((berths) => leanings.meanOver(berths));
  const { byStyle, unhit, wounded } = weigh(evidence, hypotheses, leanings, room);
  const whole = sumOf(byStyle);
  const unseen = new Float64Array(wounded.length);
  open.forEach((berths, kind) => {
    const scales = unhit[kind]?.map((ships, style) => ships / whole / berths.length / (room[kind]?.[style] as number));
    for (const berth of berths) addOver(unseen, berth, evidence.columns, leanings.blend(berth, scales as Float64Array));
  });

  // The odds allow for ships in each other's way, and these sums do not. So only their ratio to plain sums is used.
  const plain = average(evidence, hypotheses);
  const plainUnseen = water.density(plain.unhit);
  const chances = odds.chances.map((chance, cell) => {
    const atRandom = (plain.wounded[cell] as number) + (plainUnseen[cell] as number);
    return atRandom === 0
      ? chance
      : (chance * ((wounded[cell] as number) / whole + (unseen[cell] as number))) / atRandom;
  });
  return { chances, unseen, habit: suspected(leanings.styles, byStyle, room) };
}
