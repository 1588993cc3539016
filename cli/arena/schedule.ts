import type { Plan } from "./plan.ts";

/** Games of one pairing, one after another, on bot processes of their own. */
export interface Series {
  pairing: number;
  /** Games are counted from 0, and `to` is past the last. */
  from: number;
  to: number;
}

/**
 * A contest of few pairings is cut up, so that several jobs have work. The cuts never depend on --jobs: a bot that
 * remembers anything, if only where its random numbers have got to, must meet the same games however many there are.
 */
export function scheduleOf({ pairings, games }: Pick<Plan, "pairings" | "games">): Series[] {
  const wanted = 2 ** Math.floor(Math.log2(Math.sqrt(games) / 2));
  const length = 2 * Math.ceil(games / Math.ceil(wanted / pairings.length) / 2);
  const schedule: Series[] = [];
  for (let from = 0; from < games; from += length)
    for (const pairing of pairings.keys()) schedule.push({ pairing, from, to: Math.min(games, from + length) });
  return schedule;
}

/** One game of one pairing. */
export interface Fixture {
  /** Through the whole contest, from 1. */
  number: number;
  /** Within the pairing, from 0. It decides the luck. */
  game: number;
  /** The entrant in each seat. */
  seats: number[];
}

export function fixtureOf({ pairings, games }: Plan, pairing: number, game: number): Fixture {
  const seats = [...(pairings[pairing] ?? [])];
  return { number: pairing * games + game + 1, game, seats: game % 2 === 0 ? seats : seats.reverse() };
}
