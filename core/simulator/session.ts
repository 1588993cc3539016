import type { Random } from "../fair/random.ts";
import { BETS, type Bet } from "../games/craps-table/bets.ts";
import { THROWS, type Throw } from "../games/craps-table/dice.ts";
import { factsOf } from "../games/craps-table/facts.ts";
import { CENTS } from "../games/craps-table/house.ts";
import { depositOn, type RollListener, Table } from "../games/craps-table/table.ts";
import type { Fate } from "../games/craps-table/verdicts.ts";
import { Bettor } from "./bettor.ts";
import type { Settings } from "./plan.ts";
import type { Strategy } from "./strategy.ts";

export type Ending = "time" | "goal" | "limit" | "ruin";
export type DiceSource = Pick<Random, "below">;

/** One strategy at its own table. It is reset and used again for each session. Money is in cents. */
export class Session implements RollListener {
  readonly table: Table;
  /** Null while it goes on. */
  ending: Ending | null = null;
  rolls = 0;
  /** The stakes of the bets decided so far. */
  wagered = 0;
  /** Each of those stakes times its house edge. */
  cost = 0;
  private readonly bettors: Bettor[];
  /** By bet id. Odds have none: they do not move a progression. */
  private readonly owners: (Bettor | null)[] = BETS.map(() => null);
  private readonly edges = new Float64Array(BETS.length);
  private readonly start: number;
  private readonly reserve: number;
  private readonly target: number;
  private readonly cheapest: number;

  constructor(strategy: Strategy, { table, winGoal, lossLimit }: Settings) {
    this.table = new Table(table);
    this.start = table.bankroll * CENTS;
    this.reserve = lossLimit === null ? 0 : Math.max(0, this.start - lossLimit * CENTS);
    this.target = winGoal === null ? Number.POSITIVE_INFINITY : this.start + winGoal * CENTS;
    this.bettors = strategy.bets.map((rule) => new Bettor(rule, this.table, this.reserve));
    this.cheapest = Math.min(...this.bettors.map(({ entry }) => entry));
    for (const bettor of this.bettors) {
      for (const { id, name } of bettor.flats) {
        this.owners[id] = bettor;
        this.edges[id] = factsOf(name, table).edge.value;
      }
    }
  }

  reset(): void {
    this.table.reset();
    for (const bettor of this.bettors) bettor.reset();
    this.ending = null;
    this.rolls = this.wagered = this.cost = 0;
  }

  /** The gain so far, with bets on the table at face value. */
  net(): number {
    return this.table.worth() - this.start;
  }

  placeBets(): void {
    for (const bettor of this.bettors) bettor.act();
  }

  roll(dice: DiceSource): void {
    this.table.roll(THROWS[dice.below(36)] as Throw, this);
    this.rolls++;
  }

  /** Plays until `rolls` rolls have been made in all, or the session ends. */
  playTo(rolls: number, dice: DiceSource): void {
    while (this.ending === null && this.rolls < rolls) {
      this.placeBets();
      this.roll(dice);
      if (this.isSpent() || this.hasGoal()) this.finish(dice);
    }
  }

  /**
   * Takes down the standing bets and rolls until the rest are decided. Counting a pass or don't pass bet with a point
   * at face value would flatter one side and wrong the other.
   */
  finish(dice: DiceSource): void {
    const { table } = this;
    for (const { bet } of this.bettors) if (bet.staysUp) table.takeDown(bet);
    while (table.onTable > 0) this.roll(dice);
    if (this.hasGoal()) this.ending = "goal";
    else if (!this.isSpent()) this.ending = "time";
    else this.ending = table.bankroll < this.cheapest ? "ruin" : "limit";
  }

  settled(bet: Bet, fate: Fate, amount: number, payout: number, commission: number): void {
    if (fate === "moved") return;
    this.wagered += amount;
    const owner = this.owners[bet.id];
    if (!owner) return;
    this.cost += (amount + depositOn(bet, amount, this.table.options)) * (this.edges[bet.id] as number);
    if (fate === "won") owner.won(amount, payout - commission);
    else if (fate === "lost") owner.lost(amount);
  }

  private isSpent(): boolean {
    return this.table.onTable === 0 && this.table.bankroll - this.reserve < this.cheapest;
  }

  /** Only chips that are sure count: those in hand, and the standing bets, which `finish` takes down. */
  private hasGoal(): boolean {
    const { table } = this;
    if (table.worth() < this.target) return false;
    let sure = table.bankroll;
    for (const { bet } of this.bettors) {
      if (bet.staysUp) sure += table.stake(bet) + depositOn(bet, table.stake(bet), table.options);
    }
    return sure >= this.target;
  }
}
