/** The few ways in which a roll can decide a bet. Each is set up once, and deciding allocates nothing. */
import { waysToRoll } from "../craps/coach.ts";
import { decide as decideLine } from "../craps/rules.ts";
import { maskOf, POINTS, type Throw } from "./dice.ts";
import type { TableOptions } from "./schemas.ts";

export type Fate = "stay" | "won" | "lost" | "pushed" | "moved";

/** A win pays `pays` for each `per` staked. */
export interface Verdict {
  readonly fate: Fate;
  readonly pays: number;
  readonly per: number;
}

/** All that a bet may depend on, as it stood before the roll. */
export interface Situation {
  readonly options: TableOptions;
  /** 0 on a come-out. */
  readonly point: number;
  /** The points that this shooter has made, as bits. */
  readonly made: number;
  /** The totals rolled since the last 7, as bits. */
  readonly seen: number;
}

export type Decider = (dice: Throw, situation: Situation) => Verdict;
export type Side = "do" | "dont";

export const STAY: Verdict = { fate: "stay", pays: 0, per: 1 };
export const PUSH: Verdict = { fate: "pushed", pays: 0, per: 1 };
const LOSE: Verdict = { fate: "lost", pays: 0, per: 1 };
const MOVE: Verdict = { fate: "moved", pays: 0, per: 1 };

export function win(pays: number, per: number = 1): Verdict {
  const divisor = [6, 5, 4, 3, 2].find((factor) => pays % factor === 0 && per % factor === 0) ?? 1;
  return { fate: "won", pays: pays / divisor, per: per / divisor };
}

export const EVEN: Verdict = win(1);

/** What a bet on `number` against the 7, or the other way round, pays with no edge. */
export function trueOdds(side: Side, number: number): Verdict {
  return side === "do" ? win(6, waysToRoll(number)) : win(waysToRoll(number), 6);
}

function flatVerdict(side: Side, point: number, sum: number): Verdict {
  const decision = decideLine(point || null, sum);
  if (decision === null) return STAY;
  if (side === "dont" && sum === 12) return PUSH;
  return (decision === "win") === (side === "do") ? EVEN : LOSE;
}

export function line(side: Side): Decider {
  return ({ sum }, { point }) => flatVerdict(side, point, sum);
}

/** A line bet with a come-out of its own. */
export function coming(side: Side): Decider {
  return ({ sum }) => {
    const verdict = flatVerdict(side, 0, sum);
    return verdict === STAY ? MOVE : verdict;
  };
}

/** A number against the 7. */
export function race(side: Side, number: number, prize: Verdict): Decider {
  const [winner, loser] = side === "do" ? [number, 7] : [7, number];
  return ({ sum }) => (sum === winner ? prize : sum === loser ? LOSE : STAY);
}

export function lineOdds(side: Side): Decider {
  const prizes: Verdict[] = [];
  for (const point of POINTS) prizes[point] = trueOdds(side, point);
  return ({ sum }, { point }) => {
    const verdict = point === 0 ? STAY : flatVerdict(side, point, sum);
    return verdict === EVEN ? (prizes[point] as Verdict) : verdict;
  };
}

export function hardWay(number: number, prize: Verdict): Decider {
  return ({ low, high, sum }) => (sum === number && low === high ? prize : sum === number || sum === 7 ? LOSE : STAY);
}

/** What each winning total pays, to 1. */
export type Prizes = Readonly<Record<number, number>>;

/** A stake split equally over one-roll bets. It is paid as a whole: the winning part, less the losing ones. */
export function oneRoll(...parts: Prizes[]): Decider {
  const verdicts = Array.from({ length: 13 }, (_, sum) => {
    const net = parts.reduce((total, part) => total + (part[sum] ?? -1), 0);
    return net > 0 ? win(net, parts.length) : net === 0 ? PUSH : LOSE;
  });
  return ({ sum }) => verdicts[sum] as Verdict;
}

export function field(prizes: Prizes): Decider {
  const double = oneRoll({ ...prizes, 12: 2 });
  const triple = oneRoll({ ...prizes, 12: 3 });
  return (dice, situation) => (situation.options.field12 === 2 ? double : triple)(dice, situation);
}

export function hop(first: number, second: number, prize: Verdict): Decider {
  return ({ low, high }) => (low === first && high === second ? prize : LOSE);
}

/** Every one of `totals` before any 7. */
export function collect(totals: readonly number[], prize: Verdict): Decider {
  const wanted = maskOf(totals);
  return ({ sum }, { seen }) => (sum === 7 ? LOSE : ((seen | (1 << sum)) & wanted) === wanted ? prize : STAY);
}

/** The fire bet's verdict, by the number of different points made. */
export const FIRE_VERDICTS: readonly Verdict[] = [LOSE, LOSE, LOSE, LOSE, win(24), win(249), win(999)];

const EVERY_POINT = maskOf(POINTS);

/** It is decided at the seven-out, or by the sixth point, after which it has nothing more to wait for. */
export const fire: Decider = ({ sum }, { point, made }) => {
  if (sum === point && (made | (1 << sum)) === EVERY_POINT) return FIRE_VERDICTS[POINTS.length] as Verdict;
  if (sum !== 7 || point === 0) return STAY;
  let count = 0;
  for (let rest = made; rest !== 0; rest &= rest - 1) count++;
  return FIRE_VERDICTS[count] as Verdict;
};
