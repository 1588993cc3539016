/** What a bet pays, how often it wins and what it costs. */
import { listOf } from "../../input/text.ts";
import { type Bet, betNamed } from "./bets.ts";
import { type Fraction, formatFraction, fraction, product, sum, toNumber } from "./fraction.ts";
import type { BetFacts, Ratio } from "./hint-schema.ts";
import { type Prospect, prospectsOf } from "./prospects.ts";
import type { TableOptions } from "./schemas.ts";
import { commissionOn, depositOn, payoutOn } from "./table.ts";
import type { Verdict } from "./verdicts.ts";

/** Every payout and commission on this stake comes out in whole cents. */
const EXACT_STAKE = 1200;

/** What the player gains, commission included, when `amount` on `bet` gets this verdict. */
export function netOf(bet: Bet, amount: number, verdict: Verdict, options: TableOptions): number {
  if (verdict.fate === "won") return payoutOn(amount, verdict) - commissionOn(bet, amount);
  return verdict.fate === "lost" ? -amount - depositOn(bet, amount, options) : 0;
}

function ratio(value: Fraction): Ratio {
  return { exact: formatFraction(value), value: toNumber(value) };
}

function edgeOf(bet: Bet, prospects: readonly Prospect[], options: TableOptions): Ratio {
  const outlay = EXACT_STAKE + depositOn(bet, EXACT_STAKE, options);
  const losses = prospects.map(({ verdict, chance }) =>
    product(chance, fraction(-netOf(bet, EXACT_STAKE, verdict, options), outlay)),
  );
  return ratio(sum(losses));
}

function describePay(bet: Bet, wins: readonly Prospect[], options: TableOptions): string {
  const prizes = wins
    .toSorted((a, b) => a.verdict.pays / a.verdict.per - b.verdict.pays / b.verdict.per)
    .map(({ verdict, on }) => {
      const when = bet.kind === "fire" ? `for ${on[0]} points` : `on ${listOf(on, "or")}`;
      return `${verdict.pays}:${verdict.per}${wins.length > 1 ? ` ${when}` : ""}`;
    });
  const timing = options.commission === "upfront" ? ", paid upfront" : "";
  return `${prizes.join("; ")}${bet.commission ? `, less 5% of the ${bet.commission}${timing}` : ""}`;
}

function workOut(bet: Bet, options: TableOptions, point: number): BetFacts {
  const prospects = prospectsOf(bet, { options, point, made: 0, seen: 0 });
  const wins = prospects.filter(({ verdict }) => verdict.fate === "won");
  const hasTravelled = bet.opens === "by-travel" || (bet.opens === "come-out" && point !== 0);
  const units = wins.map(({ verdict }) => verdict.per);
  return {
    bet: bet.name,
    pays: describePay(bet, wins, options),
    chance: ratio(sum(wins.map(({ chance }) => chance))),
    edge: hasTravelled ? factsOf(bet.kind, options).edge : edgeOf(bet, prospects, options),
    ...(hasTravelled && { edgeFromHere: edgeOf(bet, prospects, options) }),
    unit: units.reduce((unit, per) => unit * Number(fraction(unit, per).bottom), 1),
  };
}

/** At most a few hundred entries: each bet, by point and by the two options that change a price. */
const known = new Map<number, BetFacts>();

/** `point` matters only to the line bets and their odds. */
export function factsOf(name: string, options: TableOptions, point: number | null = null): BetFacts {
  const bet = betNamed(name);
  const number = bet.followsPoint ? (point ?? 0) : 0;
  const key = ((bet.id * 16 + number) * 4 + options.field12) * 2 + Number(options.commission === "upfront");
  const facts = known.get(key) ?? workOut(bet, options, number);
  known.set(key, facts);
  return facts;
}

/** 0.01414 as "1.41%". Long shots keep two figures. */
export function percent(share: number): string {
  const value = 100 * share;
  return `${value === 0 ? 0 : Math.abs(value) < 0.1 ? value.toPrecision(2) : value.toFixed(2)}%`;
}
