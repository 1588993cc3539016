import { DEFAULT_OPTIONS } from "../core/games/craps-table/house.ts";
import type { Flag } from "./command-line.ts";

/** The craps table's options, for playing at it and for simulating it. */
export const TABLE_FLAGS: readonly Flag[] = [
  { name: "bankroll", value: "CHIPS", help: `What you start with (${DEFAULT_OPTIONS.bankroll})` },
  { name: "min-bet", value: "CHIPS", help: `The table's minimum (${DEFAULT_OPTIONS.minBet})` },
  { name: "max-bet", value: "CHIPS", help: `The table's maximum (${DEFAULT_OPTIONS.maxBet})` },
  { name: "odds", value: "LIMIT", help: `3-4-5, or a multiple from 1 to 100 (${DEFAULT_OPTIONS.odds})` },
  { name: "field12", value: "2|3", help: `What a 12 pays in the field (${DEFAULT_OPTIONS.field12})` },
  { name: "commission", value: "WHEN", help: `on-win or upfront (${DEFAULT_OPTIONS.commission})` },
];
