/** What is stored of a match, and the way between that and a `Table`. All money is in cents. */
import { BETS, betNamed } from "./bets.ts";
import { maskOf, totalsIn } from "./dice.ts";
import type { TableView, Wager } from "./schemas.ts";
import { CALLED_OFF, CALLED_ON, Table } from "./table.ts";

export type TableState = Omit<TableView, "worth">;
export type Position = Pick<TableState, "bankroll" | "point" | "bets" | "made" | "seen" | "newShooter">;

export function tableOf(state: TableState): Table {
  const table = new Table(state.options);
  for (const { bet: name, amount, called } of state.bets) {
    const bet = betNamed(name);
    table.put(bet, amount);
    if (called) table.calls[bet.id] = called === "on" ? CALLED_ON : CALLED_OFF;
  }
  table.bankroll = state.bankroll;
  table.point = state.point ?? 0;
  table.made = maskOf(state.made);
  table.seen = maskOf(state.seen);
  table.newShooter = state.newShooter;
  return table;
}

export function positionOf(table: Table): Position {
  const bets = BETS.filter((bet) => table.stake(bet) > 0).map((bet): Wager => {
    const wager = { bet: bet.name, amount: table.stake(bet) };
    const call = table.calls[bet.id];
    return call === 0 ? wager : { ...wager, called: call === CALLED_ON ? "on" : "off" };
  });
  const { bankroll, point, made, seen, newShooter } = table;
  return { bankroll, point: point || null, bets, made: totalsIn(made), seen: totalsIn(seen), newShooter };
}
