/**
 * Nim. Two players take balls in turn, and whoever makes the last move wins (or loses, in misère play).
 *
 * - basket: one pile; take 1 to 4.
 * - heaps: take any number, or up to `maxTake`, from one pile.
 * - subtraction: take one of the amounts in `takes` from one pile. Balls may be left over.
 * - fibonacci: one pile; not all of it at first, then at most twice the last take.
 * - wythoff: two piles; any number from one, or the same number from both.
 */
import { listOf } from "../../input/text.ts";
import { type Refusal, refuse } from "../../refusal.ts";
import { type Outcome, otherSeat, type Played, type Seat } from "../game.ts";
import { balls, spell } from "./amount.ts";
import {
  after,
  available,
  isLegal,
  isOver,
  largestTake,
  type Move,
  type Position,
  readPosition,
  sources,
} from "./position.ts";
import type { NimEvent, NimOptions, NimView } from "./schemas.ts";

export interface NimState extends NimView {
  turn: Seat;
}

const BASKET_LIMIT = 4;

function firstLimit({ variant, piles, maxTake }: NimOptions): bigint | number | undefined {
  if (variant === "fibonacci") return BigInt(piles[0] ?? 0) - 1n;
  return variant === "basket" ? BASKET_LIMIT : maxTake;
}

export function start(options: NimOptions): NimState {
  const { variant, piles, misere, takes } = options;
  return { ...view({ variant, piles, misere, takes, limit: firstLimit(options)?.toString() }), turn: 0 };
}

export function view({ variant, piles, misere, limit, takes }: NimView): NimView {
  return { variant, piles, misere, ...(limit !== undefined && { limit }), ...(takes && { takes }) };
}

export function outcome(state: NimState): Outcome | null {
  if (!isOver(readPosition(state))) return null;
  return state.misere
    ? { winner: state.turn, reason: "avoided_last" }
    : { winner: otherSeat(state.turn), reason: "took_last" };
}

/** "1 to 4", or "1, 3 or 4" */
export function allowedTakes(position: Position, from: Move["from"]): string {
  const most = largestTake(position, from);
  if (position.takes) {
    return listOf(
      position.takes.filter((take) => take <= most),
      "or",
    );
  }
  return most === 1n ? "1" : `1 ${most === 2n ? "or" : "to"} ${spell(most)}`;
}

function whyIllegal(position: Position, { count, from }: Move): string {
  const { variant, piles, limit, takes } = position;
  if (from === "both" && variant !== "wythoff") return "Take from one pile: only the wythoff variant allows both.";
  const left = available(position, from);
  const pile = from === "both" ? "the smaller pile" : `pile ${from + 1}`;
  if (largestTake(position, from) === 0n) {
    const open = sources(position).map((source) => Number(source) + 1);
    return `Take from pile ${listOf(open, "or")}: ${pile} ${left === 0n ? "is empty" : "has too few left"}.`;
  }
  const allowed = `Take ${allowedTakes(position, from)}`;
  if (count === 0n) return `${allowed}: you cannot pass.`;
  if (count > left && (limit === null || left <= limit)) {
    return `${allowed}: only ${balls(left)} ${left === 1n ? "is" : "are"} left${piles.length > 1 ? ` in ${pile}` : ""}.`;
  }
  if (takes) return `${allowed}: no other amount is allowed.`;
  if (variant !== "fibonacci") return `${allowed}: ${spell(count)} is more than one turn allows.`;
  return `${allowed}: the first move must leave a ball, and each later one takes at most twice the one before.`;
}

export function play(state: NimState, seat: Seat, move: Move): Played<NimState, Move, NimEvent> | Refusal {
  const position = readPosition(state);
  if (!isLegal(position, move)) return refuse(whyIllegal(position, move));
  const { piles, limit } = after(position, move);
  const event: NimEvent = { type: "took", seat, count: String(move.count) };
  if (piles.length > 1) event.pile = move.from === "both" ? "both" : move.from + 1;
  return {
    state: {
      ...state,
      piles: piles.map(String),
      ...(limit !== null && { limit: String(limit) }),
      turn: otherSeat(seat),
    },
    events: [event],
  };
}
