import { betLabel, betNamed } from "../../../core/games/craps-table/bets.ts";
import { isPoint } from "../../../core/games/craps-table/dice.ts";
import { percent } from "../../../core/games/craps-table/facts.ts";
import type { BetFacts, Ratio } from "../../../core/games/craps-table/hint-schema.ts";
import type { TableView, Wager } from "../../../core/games/craps-table/schemas.ts";
import { listOf } from "../../../core/input/text.ts";

export function betTitle(bet: string): string {
  return betLabel(bet).replace(/^./, (first) => first.toUpperCase());
}

/** The fire bet's fractions run to seventy digits; the price list has room for them. */
const LONGEST_FRACTION = 13;
const BETS_NAMED = 4;

export function withFraction({ value, exact }: Ratio): string {
  return value === 0 || exact.length > LONGEST_FRACTION ? percent(value) : `${percent(value)} (${exact})`;
}

/** Once a bet has its number, its chance is from there, and so its edge must be too. */
export function factsLine(
  { pays, chance, edge, edgeFromHere }: BetFacts,
  show = ({ value }: Ratio): string => percent(value),
): string {
  if (!edgeFromHere) return `Pays ${pays}. Wins ${show(chance)}, house edge ${show(edge)}.`;
  const size = { value: Math.abs(edgeFromHere.value), exact: edgeFromHere.exact.replace("-", "") };
  const whose = edgeFromHere.value < 0 ? "player's" : "house";
  return `Pays ${pays}. From here it wins ${show(chance)}, ${whose} edge ${show(size)}.`;
}

/** What Repeat had to leave out. */
export function shortfall(missed: readonly { bet: string; why: string }[]): string | null {
  const [first] = missed;
  const labels = missed.map(({ bet }) => betLabel(bet));
  const named =
    labels.length > BETS_NAMED
      ? [...labels.slice(0, BETS_NAMED - 1), `${labels.length - BETS_NAMED + 1} more`]
      : labels;
  return first ? `Not repeated: ${listOf(named, "and")}. ${first.why}` : null;
}

/** By the bet's kind; # stands for its number. */
const AIMS: Record<string, string> = {
  pass: "7 or 11 wins and 2, 3 or 12 loses. Then the point before a 7.",
  "dont-pass": "2 or 3 wins, 12 is a tie, 7 or 11 loses. Then a 7 before the point.",
  odds: "The point before a 7, at true odds.",
  "dont-odds": "A 7 before the point, at true odds.",
  come: "A pass bet that starts now, and travels to its own number.",
  "dont-come": "A don't pass bet that starts now, and travels to its own number.",
  "come-odds": "# before a 7, at true odds.",
  "dont-come-odds": "A 7 before #, at true odds.",
  place: "# before a 7.",
  buy: "# before a 7.",
  lay: "A 7 before #.",
  hard: "# as a pair, before a 7 or any other #.",
  big: "# before a 7.",
  field: "One roll.",
  "any-seven": "One roll: any 7.",
  "any-craps": "One roll: 2, 3 or 12.",
  horn: "One roll, split over 2, 3, 11 and 12.",
  world: "One roll, split over 2, 3, 11, 12 and any 7.",
  ce: "One roll, split over any craps and 11.",
  hop: "One roll: just these two faces.",
  fire: "Different points made by one shooter.",
  small: "Every total from 2 to 6 before a 7.",
  tall: "Every total from 8 to 12 before a 7.",
  all: "Every total from 2 to 6 and 8 to 12 before a 7.",
};

/** What the bet hopes for, and when it rests. */
export function aimOf(name: string, called: Wager["called"]): string {
  const { kind, number, opens, side, restsOnComeOut } = betNamed(name);
  const aim = AIMS[opens === "by-travel" ? (side === "do" ? "big" : "lay") : kind] ?? "One roll: just this total.";
  const usually = restsOnComeOut ? " Off on a come-out." : "";
  const calls = { on: " Called on, so it works on a come-out too.", off: " Called off, until you turn it on." };
  return aim.replaceAll("#", String(number)) + (called ? calls[called] : usually);
}

/** The stickman's call for a roll. */
export function stickCall({ dice: [first, second], point }: TableView["recent"][number]): string {
  const sum = first + second;
  if (point === null)
    return isPoint(sum) ? `Point is ${sum}` : sum === 7 || sum === 11 ? `Natural ${sum}` : `Craps ${sum}`;
  if (sum === 7) return "Seven out";
  if (sum === point) return `Winner ${sum}`;
  return first === second && isPoint(sum) ? `Hard ${sum}` : `Rolled ${sum}`;
}
