import { BETS } from "./bets.ts";
import { CENTS } from "./house.ts";
import type { TableView } from "./schemas.ts";
import { tableOf } from "./state.ts";

/** Stakes and their combinations are endless, so this offers the table's minimum on each bet that can take it. */
export function legal(view: TableView): string[] {
  const table = tableOf(view);
  const { minBet } = view.options;
  const least = minBet * CENTS;
  const open = BETS.filter(
    (bet) =>
      table.isOpen(bet) && table.stake(bet) + least <= table.limit(bet) && table.cost(bet, least) <= table.bankroll,
  );
  return ["roll", "leave", ...open.map(({ name }) => `bet ${name} ${minBet}`)];
}
