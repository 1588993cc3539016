/**
 * The one place where chips move. The live game, the coach and the simulator all settle their bets here.
 * It is mutable and allocates nothing while it runs; callers check `isOpen`, `limit` and `isLocked` first.
 */
import { waysToRoll } from "../craps/coach.ts";
import { BETS, type Bet, destination } from "./bets.ts";
import { isPoint, type Throw } from "./dice.ts";
import { CENTS } from "./house.ts";
import type { TableOptions } from "./schemas.ts";
import { type Fate, PUSH, type Situation, STAY, type Verdict } from "./verdicts.ts";

/** It hears of each bet that a roll decides or moves. `payout` is before commission. */
export interface RollListener {
  settled(bet: Bet, fate: Fate, amount: number, payout: number, commission: number): void;
}

export const CALLED_ON = 1;
export const CALLED_OFF = -1;

const COMMISSION_DIVISOR = 20;

export function payoutOn(amount: number, { pays, per }: Verdict): number {
  return Math.floor((amount * pays) / per);
}

export function commissionOn(bet: Bet, amount: number): number {
  if (bet.commission === null) return 0;
  const base = bet.commission === "stake" ? amount : (amount * waysToRoll(bet.number)) / 6;
  return Math.floor(base / COMMISSION_DIVISOR);
}

/** The commission that sits on the table with a bet: lost when the bet is decided, returned if it is removed. */
export function depositOn(bet: Bet, amount: number, options: TableOptions): number {
  return bet.commission !== null && options.commission === "upfront" ? commissionOn(bet, amount) : 0;
}

export class Table implements Situation {
  readonly options: TableOptions;
  bankroll = 0;
  /** Stakes and their deposits. */
  onTable = 0;
  point = 0;
  made = 0;
  seen = 0;
  /** The shooter has not rolled yet. */
  newShooter = true;
  /** By bet id. */
  readonly stakes: Float64Array = new Float64Array(BETS.length);
  /** By bet id: CALLED_ON, CALLED_OFF, or 0 for the bet's default. */
  readonly calls: Int8Array = new Int8Array(BETS.length);
  /** A bit for each bet with a stake, so that a roll visits only those. */
  private readonly occupied = new Int32Array(Math.ceil(BETS.length / 32));

  constructor(options: TableOptions) {
    this.options = options;
    this.reset();
  }

  reset(): void {
    this.bankroll = this.options.bankroll * CENTS;
    this.onTable = this.point = this.made = this.seen = 0;
    this.newShooter = true;
    this.stakes.fill(0);
    this.calls.fill(0);
    this.occupied.fill(0);
  }

  /** Takes on the position of another table with the same options, to try something out on. */
  copy(other: Table): this {
    this.bankroll = other.bankroll;
    this.onTable = other.onTable;
    this.point = other.point;
    this.made = other.made;
    this.seen = other.seen;
    this.newShooter = other.newShooter;
    this.stakes.set(other.stakes);
    this.calls.set(other.calls);
    this.occupied.set(other.occupied);
    return this;
  }

  worth(): number {
    return this.bankroll + this.onTable;
  }

  stake(bet: Bet): number {
    return this.stakes[bet.id] as number;
  }

  isOpen(bet: Bet): boolean {
    switch (bet.opens) {
      case "always":
        return true;
      case "come-out":
        return this.point === 0;
      case "point":
        return this.point !== 0;
      case "behind-flat":
        return this.stakes[bet.flat] !== 0 && (this.point !== 0 || !bet.followsPoint);
      case "by-travel":
        return false;
      case "new-shooter":
        return this.newShooter;
      case "after-seven":
        return this.seen === 0;
    }
  }

  isLocked(bet: Bet): boolean {
    return bet.locked === "always" || (bet.locked === "on-point" && this.point !== 0);
  }

  isWorking(bet: Bet): boolean {
    const call = this.calls[bet.id];
    return call === 0 ? this.usuallyWorks(bet) : call === CALLED_ON;
  }

  /** Whether it would work now, had nobody called it on or off. */
  usuallyWorks(bet: Bet): boolean {
    return this.point !== 0 || !bet.restsOnComeOut;
  }

  /** The most that an open bet may hold. Odds answer to their flat bet, not to the table's maximum. */
  limit(bet: Bet): number {
    if (bet.flat < 0) return this.options.maxBet * CENTS;
    const { odds } = this.options;
    return this.oddsStake(bet, odds === "3-4-5" ? waysToRoll(bet.number || this.point) : odds);
  }

  /** Odds of `multiple` times the flat bet; on the don't side, the lay that wins that much. */
  oddsStake(bet: Bet, multiple: number): number {
    const taken = (this.stakes[bet.flat] as number) * multiple;
    return Math.floor(bet.side === "do" ? taken : (taken * 6) / waysToRoll(bet.number || this.point));
  }

  /** What adding `amount` takes from the bankroll. The deposit is on the whole stake, so splitting saves nothing. */
  cost(bet: Bet, amount: number): number {
    if (bet.commission === null) return amount;
    const stake = this.stake(bet);
    return amount + depositOn(bet, stake + amount, this.options) - depositOn(bet, stake, this.options);
  }

  put(bet: Bet, amount: number): void {
    const cost = this.cost(bet, amount);
    this.bankroll -= cost;
    this.onTable += cost;
    this.stakes[bet.id] = this.stake(bet) + amount;
    this.occupied[bet.id >> 5] = (this.occupied[bet.id >> 5] as number) | (1 << bet.id);
  }

  /** Returns the stake and its deposit to the bankroll. */
  takeDown(bet: Bet): void {
    const held = this.sweep(bet);
    this.bankroll += held;
  }

  /** Clears the bet's spot, and gives what lay there. */
  sweep(bet: Bet): number {
    const stake = this.stake(bet);
    const held = stake + depositOn(bet, stake, this.options);
    this.onTable -= held;
    this.stakes[bet.id] = 0;
    this.calls[bet.id] = 0;
    this.occupied[bet.id >> 5] = (this.occupied[bet.id >> 5] as number) & ~(1 << bet.id);
    return held;
  }

  roll(dice: Throw, listener: RollListener): void {
    for (let word = 0; word < this.occupied.length; word++) {
      for (let bits = this.occupied[word] as number; bits !== 0; bits &= bits - 1) {
        const bet = BETS[word * 32 + 31 - Math.clz32(bits & -bits)] as Bet;
        const verdict = bet.decide(dice, this);
        if (verdict === STAY) continue;
        if (this.isWorking(bet)) this.settle(bet, verdict, dice.sum, listener);
        // Odds that are off cannot outlive their flat bet, which this same roll decides.
        else if (bet.flat >= 0) this.settle(bet, PUSH, dice.sum, listener);
      }
    }
    this.movePuck(dice.sum);
  }

  private settle(bet: Bet, verdict: Verdict, sum: number, listener: RollListener): void {
    const amount = this.stake(bet);
    const { fate } = verdict;
    if (fate === "won") {
      const payout = payoutOn(amount, verdict);
      // Upfront, a win uses up the deposit and the bet goes up again on a new one, which comes to the same sum.
      const commission = commissionOn(bet, amount);
      this.bankroll += payout - commission;
      if (!bet.staysUp) this.takeDown(bet);
      listener.settled(bet, fate, amount, payout, commission);
    } else if (fate === "lost") {
      listener.settled(bet, fate, amount, 0, this.sweep(bet) - amount);
    } else {
      this.takeDown(bet);
      if (fate === "moved") this.put(destination(bet, sum), amount);
      listener.settled(bet, fate, amount, 0, 0);
    }
  }

  private movePuck(sum: number): void {
    this.seen = sum === 7 ? 0 : this.seen | (1 << sum);
    this.newShooter = sum === 7 && this.point !== 0;
    if (this.point === 0) {
      if (isPoint(sum)) this.point = sum;
    } else if (sum === this.point || sum === 7) {
      this.made = sum === 7 ? 0 : this.made | (1 << sum);
      this.point = 0;
    }
  }
}
