import { isOver, type Move, type Position, smallestTake } from "./position.ts";
import { winningFibonacciMoves } from "./theory/fibonacci.ts";
import { slowestPile, winningSumMoves } from "./theory/sums.ts";
import { winningWythoffMoves } from "./theory/wythoff.ts";

function winningMoves(position: Position): Move[] {
  if (position.variant === "fibonacci") return winningFibonacciMoves(position);
  return position.variant === "wythoff" ? winningWythoffMoves(position) : winningSumMoves(position);
}

function size({ count, from }: Move): bigint {
  return from === "both" ? 2n * count : count;
}

/** Null in a lost position. Of several, the one that takes most, so as not to toy with the loser. */
export function winningMove(position: Position): Move | null {
  const moves = winningMoves(position);
  return moves.length === 0 ? null : moves.reduce((best, move) => (size(move) > size(best) ? move : best));
}

/** Whether the player to move loses against perfect play. */
export function isLost(position: Position): boolean {
  return isOver(position) ? !position.misere : winningMove(position) === null;
}

/** For a lost position: a long game gives the other side the most chances to slip. */
export function stallingMove(position: Position): Move {
  const [first = 0n, second = 0n] = position.piles;
  // In Wythoff's game, 1 from the larger pile leaves no reply but the very next safe pair.
  const from = position.variant === "wythoff" ? Number(second > first) : slowestPile(position);
  return { count: smallestTake(position), from };
}
