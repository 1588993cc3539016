/** What the player holds, and what a tap on a spot does with it. */
import type { BetCommand } from "../../../core/games/craps-table/hint-schema.ts";
import { CENTS } from "../../../core/games/craps-table/house.ts";
import type { Spot } from "../../../core/games/craps-table/preview.ts";
import type { TableOptions } from "../../../core/games/craps-table/schemas.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";

/** A chip of this value, the hand that takes a bet down, or the marker that calls it on and off. */
export type Tool = number | "remove" | "call";

export const DENOMINATIONS = [1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000, 500_000];

const RACK_SIZE = 5;
const USUAL_CHIP = 5;

/** It starts one chip below the minimum bet, so that a stake can be made up to a multiple of 5 or 6. */
export function rackFor({ minBet, maxBet }: TableOptions): number[] {
  const first = Math.max(0, DENOMINATIONS.findLastIndex((chip) => chip <= minBet) - 1);
  return DENOMINATIONS.slice(first, first + RACK_SIZE).filter((chip) => chip <= maxBet);
}

export function firstChip(options: TableOptions): number {
  return rackFor(options).findLast((chip) => chip <= Math.max(USUAL_CHIP, options.minBet)) ?? 1;
}

/** A chip is made up to the minimum, or cut down to what the limit and the bankroll allow, as a dealer would. */
export function commandFor(tool: Tool, bet: string, spot: Spot): BetCommand | Refusal {
  if (typeof tool === "number") {
    if (spot.closed) return refuse(spot.closed);
    return { verb: "bet", bet, amount: Math.min(Math.max(tool * CENTS, spot.least), spot.most) };
  }
  if (spot.amount === 0) return refuse("You have no chips here. To bet, pick a chip from the rack first.");
  if (tool === "remove") return { verb: "remove", bet };
  return { verb: spot.toggle, bet };
}
