import * as z from "zod";
import { eventSchema, flag, hintSchema, pair, whole } from "../schemas.ts";

export const dice = pair(whole);

const view = z.object({
  game: whole.describe("The game being played, from 1; the last one once the match is over."),
  point: whole.nullable(),
  wins: whole,
  losses: whole,
  games: whole,
  tally: z.array(z.enum(["win", "loss"])).describe("Each finished game, in order."),
  rolls: z.array(dice).describe("The rolls of the latest game, which stay until the next one begins."),
});

const events = [
  eventSchema(["rolled"], { dice, game: whole, comeOut: flag }),
  eventSchema(["point"], { point: whole }),
  eventSchema(["won", "lost"], { comeOut: flag }),
];

export const schemas = { options: z.object({ games: whole }), view, events };

export const crapsHint = hintSchema({
  chance: pair(whole).describe("The exact chance of winning the game in hand, as [numerator, denominator]."),
});

export type Dice = z.infer<typeof dice>;
export type CrapsOptions = z.infer<typeof schemas.options>;
export type CrapsView = z.infer<typeof view>;
export type CrapsEvent = z.infer<(typeof events)[number]>;
export type CrapsHint = z.infer<typeof crapsHint>;
