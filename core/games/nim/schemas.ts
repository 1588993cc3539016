import * as z from "zod";
import { digits, eventSchema, flag, hintSchema, pair, whole } from "../schemas.ts";
import { VARIANTS } from "./variants.ts";

const amounts = z.array(digits);
const position = {
  variant: z.enum(VARIANTS),
  piles: amounts,
  misere: flag,
  takes: z.array(whole).optional().describe("The only amounts that may be taken, smallest first."),
};

const options = z.object({ ...position, maxTake: whole.optional() });

/** Nim has no secrets: everyone sees this, and it is all that the rules need. */
const view = z.object({
  ...position,
  limit: digits.optional().describe("The most that the next move may take, however many are left."),
});

const took = eventSchema(["took"], {
  count: digits,
  pile: z
    .union([whole, z.literal("both")])
    .optional()
    .describe("Counted from 1. Absent in a game of one pile."),
});

export const schemas = { options, view, events: [took] };

const groups = z
  .object({ kind: z.literal("groups"), size: whole, groups: digits, spare: whole, kept: whole })
  .describe(
    "One pile with a capped take: `kept` balls set aside (1 in misère), full groups of `size`, and `spare` over.",
  );
const columns = z
  .object({ kind: z.literal("columns"), values: amounts, sum: digits, after: amounts })
  .describe("What each pile is worth, before and after the move. The binary digits of `sum` are the odd columns.");
const ladder = z
  .object({ kind: z.literal("ladder"), rungs: z.array(z.object({ pile: digits, safe: flag })), period: whole })
  .describe(
    "One pile in a subtraction game: the sizes just below it, ending with its own, and which are safe to leave.",
  );
const zeckendorf = z
  .object({ kind: z.literal("zeckendorf"), terms: amounts, omitted: whole })
  .describe("The smallest terms of the pile's Zeckendorf sum, largest first, and how many larger ones are left out.");
const pairs = z
  .object({ kind: z.literal("pairs"), pairs: z.array(pair(digits)), target: whole })
  .describe(
    "Some neighbouring safe pairs. `target` indexes the one to move to or, in a lost position, the one on the table.",
  );

export const nimHint = hintSchema({
  winning: flag.describe("Whether the mover can force a win."),
  picture: z.union([groups, columns, ladder, zeckendorf, pairs, z.null()]).describe("Null once the game is over."),
});

export type NimOptions = z.infer<typeof options>;
export type NimView = z.infer<typeof view>;
export type NimEvent = z.infer<typeof took>;
export type NimHint = z.infer<typeof nimHint>;
export type Groups = z.infer<typeof groups>;
export type Columns = z.infer<typeof columns>;
export type Ladder = z.infer<typeof ladder>;
export type Zeckendorf = z.infer<typeof zeckendorf>;
export type Pairs = z.infer<typeof pairs>;
export type Picture = NonNullable<NimHint["picture"]>;
