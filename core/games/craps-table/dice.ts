/** One fall of two dice, with the lower face first. */
export interface Throw {
  readonly low: number;
  readonly high: number;
  readonly sum: number;
}

export const POINTS: readonly number[] = [4, 5, 6, 8, 9, 10];
export const TOTALS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** All 36, equally likely. */
export const THROWS: readonly Throw[] = Array.from({ length: 36 }, (_, index) => {
  const first = Math.floor(index / 6) + 1;
  const second = (index % 6) + 1;
  return { low: Math.min(first, second), high: Math.max(first, second), sum: first + second };
});

export function throwOf(first: number, second: number): Throw {
  return THROWS[(first - 1) * 6 + second - 1] as Throw;
}

export function isPoint(sum: number): boolean {
  return sum >= 4 && sum <= 10 && sum !== 7;
}

/** A set of totals as bits, which the table can update without allocating. */
export function maskOf(totals: readonly number[]): number {
  return totals.reduce((mask, total) => mask | (1 << total), 0);
}

export function totalsIn(mask: number): number[] {
  return TOTALS.filter((total) => mask & (1 << total));
}
