/** A betting system as data. This is also the shape of a strategy file. Amounts are in chips. */
import type { Bet } from "../games/craps-table/bets.ts";

export const STRATEGY_FORMAT = 1;
export const MAX_RULES = 40;

export const TIMINGS = ["always", "point", "come-out"] as const;
export const LOSS_STEPS = ["reset", "same", "double", "add", "subtract", "stop"] as const;
export const WIN_STEPS = [...LOSS_STEPS, "press"] as const;

export type Timing = (typeof TIMINGS)[number];
export type Step = (typeof WIN_STEPS)[number];

/** One bet, which is made again whenever it is open and not already up. */
export interface Rule {
  bet: string;
  amount: number;
  /** Odds behind a line or come bet, as a multiple of it; the don't side lays what wins that much. */
  odds?: number | "max";
  /** No new come bet is made while this many are on numbers. */
  upTo?: number;
  when?: Timing;
  /** The bet comes down while its number is the point. */
  skipPoint?: boolean;
  /** The bet, or a come bet's odds, is called on for come-out rolls. */
  working?: boolean;
  onWin?: Step;
  onLoss?: Exclude<Step, "press">;
  /** The stake goes back to `amount` after this many wins in a row. */
  resetAfter?: number;
  /** The stake never passes this. */
  cap?: number;
}

export interface Strategy {
  format: typeof STRATEGY_FORMAT;
  name: string;
  bets: Rule[];
}

/** Odds and travelled come bets follow from other bets, so they have no rule of their own. */
export function takesRule(bet: Bet): boolean {
  return bet.opens !== "behind-flat" && bet.opens !== "by-travel";
}

/** The fields that mean something for only some bets. */
export const SPECIAL_FIELDS = {
  odds: { fits: (bet: Bet) => bet.opens === "come-out" || bet.opens === "point", bets: "line and come bets" },
  upTo: { fits: (bet: Bet) => bet.opens === "point", bets: "come and don't come bets" },
  when: { fits: (bet: Bet) => bet.opens === "always", bets: "bets that are open at every roll" },
  skipPoint: { fits: (bet: Bet) => bet.staysUp, bets: "place, buy, lay, hard and big bets" },
  working: { fits: (bet: Bet) => bet.restsOnComeOut || bet.name === "come", bets: "place, buy and come bets" },
} as const;

export function formatStrategy(strategy: Strategy): string {
  return `${JSON.stringify(strategy, null, 2)}\n`;
}
