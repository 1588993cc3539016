/** What is stored and shown of a match, and the way between that and a `Table`. All money is in cents. */
import type { Dice } from "../craps/rules.ts";
import type { Seat } from "../game.ts";
import { BETS, betNamed } from "./bets.ts";
import { maskOf, totalsIn } from "./dice.ts";
import type { TableOptions } from "./house.ts";
import { CALLED_OFF, CALLED_ON, Table } from "./table.ts";

export interface Wager {
  bet: string;
  amount: number;
  /** Present once `on` or `off` has overridden the default. It lasts until `reset`, or until the bet comes down. */
  called?: "on" | "off";
}

export interface Position {
  /** In hand, apart from the bets. */
  bankroll: number;
  point: number | null;
  bets: Wager[];
  /** The different points that this shooter has made, for the fire bet. */
  made: number[];
  /** The totals rolled since the last 7, for small, tall and all. */
  seen: number[];
  /** The shooter has not rolled yet. */
  newShooter: boolean;
}

export interface TableState extends Position {
  options: TableOptions;
  /** How many rolls there have been. */
  rolls: number;
  /** The latest rolls, oldest first, each with the point as it stood before. */
  recent: { dice: Dice; point: number | null }[];
  /** What was on the table for the last roll that had any bet. */
  lastBets: Wager[];
  /** `worth[i]` is the worth after `i * every` rolls. `every` doubles whenever the list fills. */
  history: { every: number; worth: number[] };
  left: boolean;
}

/** The table has no secrets. */
export interface TableView extends TableState {
  /** The bankroll, the bets and any upfront commission that removing them would return. */
  worth: number;
}

/**
 * The bankroll changes by exactly this: placed, -(amount + commission); removed, amount + commission;
 * won, payout - commission, and amount too unless it stays; pushed, amount. The rest leave it alone.
 */
export type TableEvent = { seat: Seat } & (
  | { type: "placed" | "removed" | "lost"; bet: string; amount: number; commission?: number }
  | { type: "won"; bet: string; amount: number; payout: number; commission?: number; stays: boolean }
  | { type: "pushed" | "forfeited"; bet: string; amount: number }
  | { type: "moved"; bet: string; amount: number; to: string }
  | { type: "called"; bet: string; call: "on" | "off" | "reset" }
  /** `point` is as it stood before the roll. */
  | { type: "rolled"; dice: Dice; point: number | null }
  | { type: "left" }
);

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
