import type { TableOptions } from "../games/craps-table/schemas.ts";
import type { Strategy } from "./strategy.ts";

/** Amounts are in chips. */
export interface Settings {
  seed: number;
  sessions: number;
  /** The length of a session. */
  rolls: number;
  /** The base stake of the named strategies. */
  unit: number;
  /** A session ends once it is this far ahead. */
  winGoal: number | null;
  /** A session never risks more of its bankroll than this. */
  lossLimit: number | null;
  table: TableOptions;
}

/** All that decides a simulation's result. */
export interface Plan {
  settings: Settings;
  strategies: Strategy[];
}

export const DEFAULT_SESSIONS = 10_000;
export const DEFAULT_ROLLS = 200;
export const DEFAULT_UNIT = 10;
export const MAX_STRATEGIES = 20;
/** A seed drawn for the user is below this: short enough to read out or type again. */
export const FRESH_SEEDS = 1_000_000_000;
