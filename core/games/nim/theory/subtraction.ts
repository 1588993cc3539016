/** The Grundy value of every size of pile: those in `values`, whose last `period` then repeat for ever. */
export interface Pattern {
  values: number[];
  period: number;
}

/** A value is at most the number of takes, 6, so it is one octal digit. */
const RADIX = 8;

/**
 * A value depends only on the few before it, as far back as the largest take. So once such a run of values comes
 * round again, all that follows does too: the period is proved, not guessed.
 */
export function findPattern(takes: readonly number[]): Pattern {
  const reach = Math.max(...takes);
  const runs = RADIX ** reach;
  const values: number[] = [];
  const seen = new Map<number, number>();
  for (let size = 0, run = 0; ; size++) {
    const earlier = seen.get(run);
    if (earlier !== undefined) return { values: values.slice(0, size - reach), period: size - earlier };
    if (size >= reach) seen.set(run, size);
    let reached = 0;
    for (const take of takes) if (take <= size) reached |= 1 << (values[size - take] as number);
    let value = 0;
    while (reached & (1 << value)) value++;
    values.push(value);
    run = (run * RADIX + value) % runs;
  }
}

export function grundyValue({ values, period }: Pattern, pile: bigint): bigint {
  const start = BigInt(values.length - period);
  const size = pile < start ? pile : start + ((pile - start) % BigInt(period));
  return BigInt(values[Number(size)] as number);
}
