import { BETS } from "../../../core/games/craps-table/bets.ts";
import { factsOf, percent } from "../../../core/games/craps-table/facts.ts";
import { DEFAULT_OPTIONS, type TableOptions } from "../../../core/games/craps-table/house.ts";
import { crapsTable } from "../../../core/games/craps-table/index.ts";
import { glossary } from "../../output.ts";
import { wordOf } from "../terminal.ts";
import type { ConsoleGame } from "./console-game.ts";
import { oneNumber } from "./plain.ts";

const ODDS = 'Behind a line or come bet, "odds", "dont-odds", "come-odds N" and "dont-come-odds N" have no house edge.';

/** Bets of one kind and one price share a row. */
function priceList(options: TableOptions): string {
  const rows = new Map<string, { names: string[]; price: string }>();
  for (const { name, kind } of BETS.filter(({ opens }) => opens !== "by-travel" && opens !== "behind-flat")) {
    const { pays, edge } = factsOf(name, options);
    const price = `${percent(edge.value).padStart(6)}  ${pays}`;
    const names = rows.get(kind + price)?.names ?? [];
    rows.set(kind + price, { names: [...names, names.length > 0 ? name.slice(kind.length + 1) : name], price });
  }
  const listed = [...rows.values()].map(
    ({ names, price }) => [names.length > 2 ? `${names.slice(0, 2).join(", ")}, …` : names.join(", "), price] as const,
  );
  return `${glossary([["Bet", "  Edge  Pays"], ...listed])}\n${ODDS}`;
}

export const crapsTableConsole: ConsoleGame = {
  game: crapsTable,
  usage: ["[BANKROLL]", "The casino table, for play chips"],
  flags: [
    { name: "bankroll", value: "CHIPS", help: `What you start with (${DEFAULT_OPTIONS.bankroll})` },
    { name: "min-bet", value: "CHIPS", help: `The table's minimum (${DEFAULT_OPTIONS.minBet})` },
    { name: "max-bet", value: "CHIPS", help: `The table's maximum (${DEFAULT_OPTIONS.maxBet})` },
    { name: "odds", value: "LIMIT", help: `3-4-5, or a multiple from 1 to 100 (${DEFAULT_OPTIONS.odds})` },
    { name: "field12", value: "2|3", help: `What a 12 pays in the field (${DEFAULT_OPTIONS.field12})` },
    { name: "commission", value: "WHEN", help: `on-win or upfront (${DEFAULT_OPTIONS.commission})` },
  ],
  highlights: [
    [/^\S+ won .*/, "green"],
    [/^\S+ (lost|forfeited) .*/, "red"],
    [/^Bankroll: \S+/, "bold"],
    [/^Last rolls: .*/, "dim"],
  ],
  options: oneNumber("bankroll"),
  rules: () => '"bets" lists every bet, with what it pays and costs. "leave" cashes in, and ends the match.',
  advice: 'Try "bet pass 10; roll". "bets" lists the bets, and "leave" cashes in.',
  prompt: (_match, interactive) => (interactive ? "Bet, or Enter to roll> " : "Bet or roll> "),
  // A blank line in a script should not put chips at risk.
  onEnter: (interactive) => (interactive ? "roll" : null),
  interpreter: (terminal) => (line, match) => {
    if (wordOf(line) !== "bets") return line;
    terminal.say(priceList(crapsTable.options.parse(match.options)));
    return null;
  },
};
