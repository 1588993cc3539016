import * as z from "zod";
import { groupDigits } from "../../input/number.ts";
import { exactWhole, fields, oneOf, orIssue, wholeNumber } from "../../input/schema.ts";
import { quote, tidy } from "../../input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../refusal.ts";
import { DEFAULT_OPTIONS, MAX_BANKROLL, MAX_ODDS, MAX_STAKE } from "./house.ts";
import type { TableOptions } from "./schemas.ts";

const ALLOWED_ODDS = `Give "3-4-5" or a multiple from 1 to ${MAX_ODDS}.`;

function readOdds(input: number | string): TableOptions["odds"] | Refusal {
  const typed = typeof input === "string" ? tidy(input).replace(/ ?[x×]/g, "") : input;
  if (typeof typed === "string" && /^3[-/, ]+4[-/, ]+5$/.test(typed)) return "3-4-5";
  const multiple = exactWhole(typed);
  return isRefusal(multiple) || multiple < 1 || multiple > MAX_ODDS
    ? refuse(`${quote(String(input))} is not an odds limit. ${ALLOWED_ODDS}`)
    : Number(multiple);
}

export const tableOptions: z.ZodType<TableOptions> = fields({
  bankroll: wholeNumber(1, MAX_BANKROLL).prefault(DEFAULT_OPTIONS.bankroll),
  minBet: wholeNumber(1, MAX_STAKE).prefault(DEFAULT_OPTIONS.minBet),
  maxBet: wholeNumber(1, MAX_STAKE).prefault(DEFAULT_OPTIONS.maxBet),
  odds: z
    .union([z.string(), z.number().meta({ type: "integer", minimum: 1, maximum: MAX_ODDS })], { error: ALLOWED_ODDS })
    .transform(orIssue(readOdds))
    .prefault(DEFAULT_OPTIONS.odds),
  field12: (wholeNumber(2, 3) as z.ZodType<2 | 3, number | string>).prefault(DEFAULT_OPTIONS.field12),
  commission: oneOf(["on-win", "upfront"]).prefault(DEFAULT_OPTIONS.commission),
}).superRefine((options, context) => {
  for (const field of ["bankroll", "maxBet"] as const) {
    if (options[field] < options.minBet) {
      const message = `${groupDigits(options[field])} is less than the minimum bet. Give at least ${groupDigits(options.minBet)}, or lower the minimum.`;
      context.addIssue({ code: "custom", path: [field], message });
    }
  }
});
