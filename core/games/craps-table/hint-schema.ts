/** What the table's coach says. Money is in cents. */
import * as z from "zod";
import { dice } from "../craps/schemas.ts";
import { flag, hintSchema, text, whole } from "../schemas.ts";

const number = z.number();
const ratio = z.object({ exact: text.describe('In lowest terms: "7/495".'), value: number });

const betFacts = z.object({
  bet: text,
  pays: text.describe('In words: "7:6", "1:1; 2:1 on 2; 3:1 on 12".'),
  chance: ratio.describe("Of winning, for a bet made afresh; for one that has a number, from there."),
  edge: ratio.describe(
    "What the house keeps of each chip put up, for each bet decided. A travelled bet has its come bet's.",
  ),
  edgeFromHere: ratio
    .optional()
    .describe(
      "For a line or come bet that has its number: the edge that goes with `chance`. Below zero it is the player's.",
    ),
  unit: whole.describe("A stake that is a multiple of this many chips is paid in whole chips, commission apart."),
});

const betOutlook = betFacts.extend({
  amount: whole,
  working: flag,
  expectedLoss: number.describe("On average, from now until it is decided."),
});

const totalOutlook = z.object({
  total: whole,
  ways: whole.describe("Of the 36 throws."),
  results: z
    .array(z.object({ net: whole, ways: whole, dice: z.array(dice) }))
    .describe("One entry, unless the faces matter, as they do to a hard way or a hop. The commonest comes first."),
});

const betCommand = z.union([
  z.object({ verb: z.literal("bet"), bet: text, amount: whole }),
  z.object({ verb: z.enum(["remove", "on", "off", "reset"]), bet: text }),
]);

const tip = z.object({
  kind: z.enum(["better-bet", "rounding"]),
  bet: text.describe("The bet on the table that it is about."),
  text,
  commands: z
    .array(betCommand)
    .describe("They carry it out, and the table accepts them now. Empty if it cannot be done now."),
  move: text.nullable().describe("The same as a move."),
});

export const tableHint = hintSchema({
  bets: z.array(betOutlook),
  totals: z.array(totalOutlook).describe("What each total would do to the player's worth."),
  expectedLoss: number.describe(
    "On average, from now until every bet is decided; a bet called off counts as nothing. " +
      "It is below zero where a bet has already survived its worst rolls, as a don't pass with a point has.",
  ),
  price: number.describe("What these bets cost on average when they were made: each stake times its edge."),
  tips: z.array(tip),
  summary: text.describe("The expected loss in a sentence or two."),
});

export type Ratio = z.infer<typeof ratio>;
export type BetFacts = z.infer<typeof betFacts>;
export type BetOutlook = z.infer<typeof betOutlook>;
export type TotalOutlook = z.infer<typeof totalOutlook>;
/** `bet` is a canonical name. */
export type BetCommand = z.infer<typeof betCommand>;
export type Tip = z.infer<typeof tip>;
export type TableHint = z.infer<typeof tableHint>;
export type Analysis = Omit<TableHint, "move" | "text">;
