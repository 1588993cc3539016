import { BETS, type Bet, betNamed } from "../games/craps-table/bets.ts";
import { factsOf } from "../games/craps-table/facts.ts";
import { CENTS, MAX_ODDS } from "../games/craps-table/house.ts";
import { CALLED_ON, depositOn, type Table } from "../games/craps-table/table.ts";
import type { Rule, Step, Timing } from "./strategy.ts";

/** Follows one rule of a strategy at a table, and remembers where its progression stands. Money is in cents. */
export class Bettor {
  readonly bet: Bet;
  /** The bet itself and, for a come bet, the numbers that it travels to. */
  readonly flats: readonly Bet[];
  /** What the smallest bet that it will make takes from the bankroll. */
  readonly entry: number;
  private readonly table: Table;
  /** The part of the bankroll that the loss limit keeps out of play. */
  private readonly reserve: number;
  private readonly oddsBets: readonly Bet[];
  private readonly base: number;
  private readonly cap: number;
  private readonly pressStep: number;
  // The rule's fields are copied so that every bettor has one shape, which keeps the hot loop monomorphic.
  private readonly multiple: number;
  private readonly upTo: number;
  private readonly when: Timing;
  private readonly skipPoint: boolean;
  private readonly working: boolean;
  private readonly onWin: Step;
  private readonly onLoss: Step;
  private readonly resetAfter: number;

  private stake = 0;
  private streak = 0;
  private stopped = false;

  constructor(rule: Rule, table: Table, reserve: number) {
    const bet = betNamed(rule.bet);
    const flats = BETS.filter((other) => other === bet || (other.opens === "by-travel" && other.kind === bet.name));
    this.bet = bet;
    this.flats = flats;
    this.table = table;
    this.reserve = reserve;
    this.oddsBets = rule.odds ? BETS.filter((other) => flats.some(({ id }) => id === other.flat)) : [];
    this.base = Math.round(rule.amount * CENTS);
    this.entry = this.base + depositOn(bet, this.base, table.options);
    this.cap = Math.min(Math.round((rule.cap ?? Number.POSITIVE_INFINITY) * CENTS), table.limit(bet));
    this.pressStep = factsOf(bet.name, table.options).unit * CENTS;
    this.multiple = rule.odds === "max" ? MAX_ODDS : (rule.odds ?? 0);
    this.upTo = rule.upTo ?? 0;
    this.when = rule.when ?? "always";
    this.skipPoint = rule.skipPoint ?? false;
    this.working = rule.working ?? false;
    this.onWin = rule.onWin ?? "reset";
    this.onLoss = rule.onLoss ?? "reset";
    this.resetAfter = rule.resetAfter ?? 0;
    this.reset();
  }

  reset(): void {
    this.stake = this.base;
    this.streak = 0;
    this.stopped = false;
  }

  /** Before each roll. */
  act(): void {
    const { table, bet } = this;
    if (table.newShooter) this.stopped = false;
    const held = table.stake(bet);
    const wanted = !this.stopped && !(this.skipPoint && table.point === bet.number);
    if (held === 0) {
      if (wanted && table.isOpen(bet) && this.isDue()) this.putUp();
    } else if (bet.staysUp && (!wanted || held !== this.stake)) {
      table.takeDown(bet);
      if (wanted) this.putUp();
    }
    for (const odds of this.oddsBets) {
      if (table.stake(odds) === 0 && table.isOpen(odds)) this.back(odds);
    }
  }

  won(amount: number, profit: number): void {
    this.streak++;
    this.step(this.onWin, amount, profit);
    if (this.streak === this.resetAfter) {
      this.stake = this.base;
      this.streak = 0;
    }
  }

  lost(amount: number): void {
    this.streak = 0;
    this.step(this.onLoss, amount, 0);
  }

  private step(step: Step, amount: number, profit: number): void {
    let next = this.base;
    if (step === "reset" || step === "stop") this.stopped ||= step === "stop";
    else if (step === "same") next = amount;
    else if (step === "double") next = 2 * amount;
    else if (step === "add") next = amount + this.base;
    else if (step === "subtract") next = amount - this.base;
    else next = Math.floor((amount + profit) / this.pressStep) * this.pressStep;
    this.stake = Math.min(Math.max(next, this.base), this.cap);
  }

  private isDue(): boolean {
    if (this.when !== "always") return (this.when === "point") === (this.table.point !== 0);
    if (this.upTo === 0) return true;
    let travelled = 0;
    for (const flat of this.flats) if (this.table.stake(flat) !== 0) travelled++;
    return travelled < this.upTo;
  }

  /** A progression that outgrows the bankroll bets what is left, but never less than its base. */
  private putUp(): void {
    const { table, bet } = this;
    const spare = table.bankroll - this.reserve;
    if (spare < this.entry) return;
    const fits = table.cost(bet, this.stake) <= spare;
    table.put(bet, fits ? this.stake : Math.max(this.base, spare - depositOn(bet, spare, table.options)));
    if (this.working && bet.callable) table.calls[bet.id] = CALLED_ON;
  }

  private back(odds: Bet): void {
    const { table } = this;
    const amount = Math.min(table.oddsStake(odds, this.multiple), table.limit(odds), table.bankroll - this.reserve);
    if (amount < table.options.minBet * CENTS) return;
    table.put(odds, amount);
    if (this.working && odds.callable) table.calls[odds.id] = CALLED_ON;
  }
}
