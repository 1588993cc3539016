/** An exact ratio in lowest terms. The fire bet's chances are too long for doubles. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

/** `bottom` is positive. */
export function fraction(top: bigint | number, bottom: bigint | number = 1): Fraction {
  let divisor = BigInt(top < 0 ? -top : top);
  for (let rest = BigInt(bottom); rest !== 0n; ) [divisor, rest] = [rest, divisor % rest];
  return { top: BigInt(top) / divisor, bottom: BigInt(bottom) / divisor };
}

export function sum(terms: readonly Fraction[]): Fraction {
  let [top, bottom] = [0n, 1n];
  for (const term of terms) [top, bottom] = [top * term.bottom + term.top * bottom, bottom * term.bottom];
  return fraction(top, bottom);
}

export function product(a: Fraction, b: Fraction): Fraction {
  return fraction(a.top * b.top, a.bottom * b.bottom);
}

export function toNumber({ top, bottom }: Fraction): number {
  return Number(top) / Number(bottom);
}

export function formatFraction({ top, bottom }: Fraction): string {
  return bottom === 1n ? String(top) : `${top}/${bottom}`;
}
