const PRECISION_BITS = 8;
const BINS = 2 ** PRECISION_BITS;
/** Enough doublings for any safe integer. */
const OCTAVES = 54 - PRECISION_BITS;
const SCALES = Array.from({ length: OCTAVES }, (_, octave) => 1 / Number(1n << BigInt(Math.max(0, octave - 1))));

export interface Bin {
  /** The mean of what fell in it: exact when that was all one value. */
  value: number;
  count: number;
}

/**
 * The distribution of any number of integers in bounded memory. Each doubling of size has 256 bins, so a quantile is
 * within 0.4% of its true value however far the outliers reach.
 */
export class Sketch {
  /** From the most negative octave to the most positive, each made at first need, as pairs of count and sum. */
  private readonly pages: (Float64Array | null)[] = new Array(2 * OCTAVES).fill(null);

  add(value: number): void {
    const size = Math.abs(value);
    const bits = size < 2 ** 32 ? 32 - Math.clz32(size) : 64 - Math.clz32(size / 2 ** 32);
    const octave = Math.max(0, bits - PRECISION_BITS);
    const bin = (size * (SCALES[octave] as number)) & (BINS - 1);
    const index = value < 0 ? OCTAVES - 1 - octave : OCTAVES + octave;
    const slot = 2 * (value < 0 ? BINS - 1 - bin : bin);
    let page = this.pages[index];
    if (!page) page = this.pages[index] = new Float64Array(2 * BINS);
    page[slot] = (page[slot] as number) + 1;
    page[slot + 1] = (page[slot + 1] as number) + value;
  }

  /** The bins in use, from lowest to highest. */
  bins(): Bin[] {
    const bins: Bin[] = [];
    for (const page of this.pages) {
      for (let slot = 0; page && slot < page.length; slot += 2) {
        const count = page[slot] as number;
        if (count > 0) bins.push({ value: (page[slot + 1] as number) / count, count });
      }
    }
    return bins;
  }
}

/** The least value that at least `share` of the sample does not pass. */
export function quantile(bins: readonly Bin[], share: number): number {
  let wanted = share * bins.reduce((total, { count }) => total + count, 0);
  for (const { value, count } of bins) {
    wanted -= count;
    if (wanted <= 0) return value;
  }
  return Number.NaN;
}
