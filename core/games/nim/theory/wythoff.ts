import { available, type Move, type Position } from "../position.ts";

/** Rounded down. The root of the upper half of the digits is so near that one Newton step and a check finish it. */
function squareRoot(square: bigint, bits: number): bigint {
  if (bits <= 48) return BigInt(Math.floor(Math.sqrt(Number(square))));
  const shift = (bits >> 2) - 2;
  const guess = squareRoot(square >> BigInt(2 * shift), bits - 2 * shift) << BigInt(shift);
  let root = (guess + square / guess) >> 1n;
  while (root * root > square) root--;
  return root;
}

/** floor(n × φ), exactly: φ is (1 + √5) / 2, and floats go wrong from n = 102,334,155. */
function timesGolden(n: bigint): bigint {
  const square = 5n * n * n;
  return (n + squareRoot(square, 4 * square.toString(16).length)) >> 1n;
}

/** The only two piles with this difference that lose for the mover, smaller first. */
export function safePair(difference: bigint): [bigint, bigint] {
  const smaller = timesGolden(difference);
  return [smaller, smaller + difference];
}

/** Every number is in exactly one safe pair: this is the other half. */
function partner(pile: bigint): bigint {
  const overGolden = timesGolden(pile) - pile;
  const [smaller, larger] = safePair(overGolden + 1n);
  return smaller === pile ? larger : overGolden;
}

export function difference({ piles: [first = 0n, second = 0n] }: Position): bigint {
  return first < second ? second - first : first - second;
}

export function winningWythoffMoves(position: Position): Move[] {
  const [first = 0n, second = 0n] = position.piles;
  const moves: Move[] = [
    { count: first - partner(second), from: 0 },
    { count: second - partner(first), from: 1 },
    { count: available(position, "both") - timesGolden(difference(position)), from: "both" },
  ];
  return moves.filter((move) => move.count > 0n);
}
