/** What is shown of a match at the table. The options' amounts are in chips; all other money is in cents. */
import * as z from "zod";
import { dice } from "../craps/schemas.ts";
import { eventSchema, flag, text, whole } from "../schemas.ts";

const wholes = z.array(whole);
const point = whole.nullable();

const options = z.object({
  bankroll: whole,
  minBet: whole,
  maxBet: whole,
  odds: z.union([z.literal("3-4-5"), whole]),
  field12: z.union([z.literal(2), z.literal(3)]),
  commission: z.enum(["on-win", "upfront"]),
});

const stake = { bet: text, amount: whole.describe("In cents.") };
const wager = z.object({
  ...stake,
  called: z
    .enum(["on", "off"])
    .optional()
    .describe("Present once `on` or `off` has overridden the default. It lasts until `reset`, or the bet comes down."),
});

/** The table has no secrets. */
const view = z.object({
  bankroll: whole.describe("The cents in hand, apart from the bets."),
  point,
  bets: z.array(wager),
  made: wholes.describe("The different points that this shooter has made, for the fire bet."),
  seen: wholes.describe("The totals rolled since the last 7, for small, tall and all."),
  newShooter: flag.describe("The shooter has not rolled yet."),
  options,
  rolls: whole.describe("How many rolls there have been."),
  recent: z.array(z.object({ dice, point })).describe("The latest rolls, oldest first, each with the point before it."),
  lastBets: z.array(wager).describe("What was on the table for the last roll that had any bet."),
  history: z
    .object({ every: whole, worth: wholes })
    .describe("`worth[i]` is the worth after `i * every` rolls. `every` doubles whenever the list fills."),
  left: flag,
  worth: whole.describe("The bankroll, the bets and any upfront commission that removing them would return."),
});

const commission = whole.optional();

/**
 * The bankroll changes by exactly this: placed, -(amount + commission); removed, amount + commission;
 * won, payout - commission, and amount too unless it stays; pushed, amount. The rest leave it alone.
 */
const events = [
  eventSchema(["placed", "removed", "lost"], { ...stake, commission }),
  eventSchema(["won"], { ...stake, payout: whole, commission, stays: flag }),
  eventSchema(["pushed", "forfeited"], stake),
  eventSchema(["moved"], { ...stake, to: text }),
  eventSchema(["called"], { bet: text, call: z.enum(["on", "off", "reset"]) }),
  eventSchema(["rolled"], { dice, point: point.describe("As it stood before the roll.") }),
  eventSchema(["left"], {}),
];

export const schemas = { options, view, events };

export type TableOptions = z.infer<typeof options>;
export type Wager = z.infer<typeof wager>;
export type TableView = z.infer<typeof view>;
export type TableEvent = z.infer<(typeof events)[number]>;
