/**
 * The basket, heaps and subtraction. Each pile is worth a Grundy value, and the mover is lost when their XOR is 0.
 * In misère play the same holds until no value is above 1, and then the mover is lost when it is 1. That rule is
 * exact for every subtraction game, by Ferguson's pairing property: docs/nim.md has the argument.
 */
import { isLegal, type Move, type Position, sources } from "../position.ts";
import { findPattern, grundyValue } from "./subtraction.ts";

export function valuer({ limit, takes }: Position): (pile: bigint) => bigint {
  if (takes) {
    const pattern = findPattern(takes);
    return (pile) => grundyValue(pattern, pile);
  }
  return (pile) => (limit === null ? pile : pile % (limit + 1n));
}

export function nimSum(values: readonly bigint[]): bigint {
  return values.reduce((sum, value) => sum ^ value, 0n);
}

export function isMisereEnding({ misere }: Position, values: readonly bigint[]): boolean {
  return misere && values.every((value) => value <= 1n);
}

export function winningSumMoves(position: Position): Move[] {
  const { piles, limit, takes } = position;
  const worth = valuer(position);
  const values = piles.map(worth);
  return piles.flatMap((pile, from) => {
    const others = values.toSpliced(from, 1);
    const wanted = nimSum(others) ^ (isMisereEnding(position, others) ? 1n : 0n);
    const counts = takes?.map(BigInt) ?? [limit === null ? pile - wanted : worth(pile - wanted)];
    return counts
      .map((count) => ({ count, from }))
      .filter((move) => isLegal(position, move) && worth(pile - move.count) === wanted);
  });
}

/**
 * The pile to take the least from in a lost position. In plain heaps, taking 1 where the lowest binary digit is set
 * leaves the winner no reply but to take 1 as well.
 */
export function slowestPile(position: Position): number {
  const plain = position.limit === null && position.takes === null;
  const slowness = (from: number): bigint => {
    const pile = position.piles[from] as bigint;
    return plain ? -(pile & -pile) : pile;
  };
  return sources(position)
    .filter((from) => from !== "both")
    .reduce((best, from) => (slowness(from) > slowness(best) ? from : best));
}
