import { betLabel, betNamed } from "../../../functions/games/craps-table/bets.ts";
import { isPoint } from "../../../functions/games/craps-table/dice.ts";
import { type BetFacts, percent, type Ratio } from "../../../functions/games/craps-table/facts.ts";
import type { TableView } from "../../../functions/games/craps-table/state.ts";

export function betTitle(bet: string): string {
  return betLabel(bet).replace(/^./, (first) => first.toUpperCase());
}

/** The fire bet's fractions run to seventy digits; the price list has room for them. */
const LONGEST_FRACTION = 13;

export function withFraction({ value, exact }: Ratio): string {
  return value === 0 || exact.length > LONGEST_FRACTION ? percent(value) : `${percent(value)} (${exact})`;
}

export function factsLine({ pays, chance, edge }: BetFacts): string {
  return `Pays ${pays}. Wins ${percent(chance.value)}, edge ${percent(edge.value)}.`;
}

/** By the bet's kind; # stands for its number. */
const AIMS: Record<string, string> = {
  pass: "7 or 11 wins and 2, 3 or 12 loses. Then the point before a 7.",
  "dont-pass": "2 or 3 wins, 12 is a tie, 7 or 11 loses. Then a 7 before the point.",
  odds: "The point before a 7, at true odds.",
  "dont-odds": "A 7 before the point, at true odds.",
  come: "A pass bet that starts now, and travels to its own number.",
  "dont-come": "A don't pass bet that starts now, and travels to its own number.",
  "come-odds": "# before a 7, at true odds. Off on a come-out.",
  "dont-come-odds": "A 7 before #, at true odds.",
  place: "# before a 7. Off on a come-out.",
  buy: "# before a 7. Off on a come-out.",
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

/** What the bet hopes for. */
export function aimOf(name: string): string {
  const { kind, number, opens, side } = betNamed(name);
  const aim = AIMS[opens === "by-travel" ? (side === "do" ? "big" : "lay") : kind] ?? "One roll: just this total.";
  return aim.replaceAll("#", String(number));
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
