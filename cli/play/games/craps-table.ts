import { BETS } from "../../../core/games/craps-table/bets.ts";
import { factsOf, percent } from "../../../core/games/craps-table/facts.ts";
import { crapsTable } from "../../../core/games/craps-table/index.ts";
import type { TableOptions } from "../../../core/games/craps-table/schemas.ts";
import { glossary } from "../../output.ts";
import { TABLE_FLAGS } from "../../table-flags.ts";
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
  flags: TABLE_FLAGS,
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
