import type { TableOptions } from "./schemas.ts";

/** Amounts here are in chips; everywhere else they are in cents. */
export const DEFAULT_OPTIONS: TableOptions = {
  bankroll: 1000,
  minBet: 1,
  maxBet: 5000,
  odds: "3-4-5",
  field12: 3,
  commission: "on-win",
};

/** At these limits no roll wins 3 × 10^11 cents, so 10,000 winning rolls in a row stay a safe integer. */
export const MAX_BANKROLL = 1_000_000_000;
export const MAX_STAKE = 1_000_000;
export const MAX_ODDS = 100;

export const CENTS = 100;
