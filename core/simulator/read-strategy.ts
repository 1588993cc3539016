import * as z from "zod";
import { betLabel, betNamed } from "../games/craps-table/bets.ts";
import { POINTS } from "../games/craps-table/dice.ts";
import { CENTS, MAX_ODDS } from "../games/craps-table/house.ts";
import { parseBet, parseStake } from "../games/craps-table/notation.ts";
import { decodeText } from "../input/decode.ts";
import {
  describeIssues,
  displayName,
  exactWhole,
  fields,
  oneOf,
  orIssue,
  wholeNumber,
  yesOrNo,
} from "../input/schema.ts";
import { listOf, printable, quote, tidy } from "../input/text.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { NAMED_STRATEGIES, type NamedStrategy } from "./named.ts";
import {
  LOSS_STEPS,
  MAX_RULES,
  type Rule,
  SPECIAL_FIELDS,
  STRATEGY_FORMAT,
  type Strategy,
  TIMINGS,
  takesRule,
  WIN_STEPS,
} from "./strategy.ts";

export const MAX_FILE_BYTES = 64 * 1024;

const SHAPE = `A strategy is a JSON object such as {"format": ${STRATEGY_FORMAT}, "name": "Mine", "bets": [{"bet": "pass", "amount": 10}]}.`;
const ALLOWED_ODDS = `Give "max" or a multiple from 1 to ${MAX_ODDS}.`;
const ALLOWED_RULES = `List 1 to ${MAX_RULES} bets, such as {"bet": "pass", "amount": 10}.`;

function readBet(typed: string): string | Refusal {
  const bet = parseBet(typed);
  if (isRefusal(bet)) return bet;
  return takesRule(bet)
    ? bet.name
    : refuse(`${quote(bet.name)} follows from another bet. List the line or come bet, and set its "odds".`);
}

function readOdds(input: number | string): number | "max" | Refusal {
  const typed = typeof input === "string" ? tidy(input).replace(/(?<=\d) ?[x×]$/, "") : input;
  if (typed === "max" || typed === "full") return "max";
  const multiple = exactWhole(typed);
  return isRefusal(multiple) || multiple < 1 || multiple > MAX_ODDS
    ? refuse(`${quote(String(input))} is not an amount of odds. ${ALLOWED_ODDS}`)
    : Number(multiple);
}

const stake = z.union([z.number(), z.string()], { error: "Give a number of chips, such as 10 or 2.50." }).transform(
  orIssue((input: number | string) => {
    const cents = parseStake(String(input));
    return isRefusal(cents) ? cents : cents / CENTS;
  }),
);

const rule: z.ZodType<Rule> = fields({
  bet: z.string({ error: 'Name a bet, such as "pass" or "place 6".' }).transform(orIssue(readBet)),
  amount: stake,
  odds: z.union([z.number(), z.string()], { error: ALLOWED_ODDS }).transform(orIssue(readOdds)).optional(),
  upTo: wholeNumber(1, POINTS.length).optional(),
  when: oneOf(TIMINGS).optional(),
  skipPoint: yesOrNo().optional(),
  working: yesOrNo().optional(),
  onWin: oneOf(WIN_STEPS).optional(),
  onLoss: oneOf(LOSS_STEPS).optional(),
  resetAfter: wholeNumber(1, 100).optional(),
  cap: stake.optional(),
});

function checkRules(rules: readonly Rule[], context: z.RefinementCtx): void {
  for (const [index, rule] of rules.entries()) {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: ["bets", index, field], message });
    const label = betLabel(rule.bet);
    if (rules.findIndex(({ bet }) => bet === rule.bet) < index) fault("bet", `List ${label} only once.`);
    if (rule.cap !== undefined && rule.cap < rule.amount) fault("cap", `Give at least the stake, ${rule.amount}.`);
    for (const [field, { fits, bets }] of Object.entries(SPECIAL_FIELDS)) {
      const value = rule[field as keyof typeof SPECIAL_FIELDS];
      if (value && value !== "always" && !fits(betNamed(rule.bet))) {
        fault(field, `This is only for ${bets}, not for ${label}.`);
      }
    }
  }
}

export const strategySchema: z.ZodType<Strategy> = fields({
  format: z.literal([STRATEGY_FORMAT, String(STRATEGY_FORMAT)], { error: `Give "format": ${STRATEGY_FORMAT}.` }),
  name: displayName(),
  bets: z.array(rule, { error: ALLOWED_RULES }).min(1, ALLOWED_RULES).max(MAX_RULES, ALLOWED_RULES),
}).transform(({ name, bets }, context) => {
  checkRules(bets, context);
  return { format: STRATEGY_FORMAT, name, bets };
});

/** An editor shows lines, where JSON.parse counts characters. */
function describeSyntax({ message }: Error, text: string): string {
  const located = message.replace(
    /(?:in JSON )?at position (\d+).*/,
    (_, position) => `on line ${text.slice(0, Number(position)).split("\n").length}`,
  );
  return printable(located.replace(/ is not valid JSON$/, "").replace(/\s+/g, " "));
}

export function parseStrategy(text: string): Strategy | Refusal {
  if (text.trim() === "") return refuse(`The file is empty. ${SHAPE}`);
  let json: unknown;
  try {
    // A null is how many programs write a field that is not set.
    json = JSON.parse(text, (_key, value) => value ?? undefined);
  } catch (error) {
    return refuse(`This is not valid JSON: ${describeSyntax(error as Error, text)}. ${SHAPE}`);
  }
  if (typeof json !== "object" || json === null || !("bets" in json || "format" in json) || "moves" in json) {
    return refuse(`This is not a strategy. ${SHAPE}`);
  }
  if ("format" in json && typeof json.format === "number" && json.format > STRATEGY_FORMAT) {
    return refuse(
      `This strategy is in format ${json.format}, and this Parlour reads only format ${STRATEGY_FORMAT}. Update Parlour.`,
    );
  }
  const parsed = strategySchema.safeParse(json);
  return parsed.success ? parsed.data : refuse(describeIssues(parsed.error));
}

export function readStrategyFile(bytes: Uint8Array): Strategy | Refusal {
  if (bytes.length > MAX_FILE_BYTES) return refuse(`A strategy file may be at most ${MAX_FILE_BYTES / 1024} KiB.`);
  return parseStrategy(decodeText(bytes));
}

/** By its id or its name, however it is spaced or punctuated. */
export function findNamed(typed: string): NamedStrategy | Refusal {
  const letters = (text: string): string => tidy(text).replace(/[-_' ]/g, "");
  const found = NAMED_STRATEGIES.find(({ id, name }) => [id, name].map(letters).includes(letters(typed)));
  const ids = NAMED_STRATEGIES.map(({ id }) => id);
  return found ?? refuse(`${quote(typed)} is not a known strategy. Choose ${listOf(ids, "or")}.`);
}
