import type { Move, Position } from "../position.ts";

/** The one way to write a number as a sum of Fibonacci numbers with no two neighbours, largest first. */
export function zeckendorf(pile: bigint): bigint[] {
  const fibonacci = [1n];
  for (let previous = 1n, next = 2n; next <= pile; ) {
    fibonacci.push(next);
    const sum = previous + next;
    previous = next;
    next = sum;
  }
  const terms: bigint[] = [];
  for (let index = fibonacci.length - 1, rest = pile; rest > 0n; index--) {
    const term = fibonacci[index] as bigint;
    if (term > rest) continue;
    terms.push(term);
    rest -= term;
  }
  return terms;
}

/** The next term is more than twice the smallest, so whoever takes the smallest puts the next out of reach. */
export function winningFibonacciMoves({ piles: [pile = 0n], limit }: Position, terms?: readonly bigint[]): Move[] {
  const most = limit ?? pile;
  const count = pile <= most ? pile : ((terms ?? zeckendorf(pile)).at(-1) as bigint);
  return count > 0n && count <= most ? [{ count, from: 0 }] : [];
}
