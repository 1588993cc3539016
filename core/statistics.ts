/** Only arithmetic and square roots are used here: every JavaScript engine rounds those alike. */

export interface Estimate {
  value: number;
  /** The 95% confidence interval, or null from a single sample. */
  interval: [number, number] | null;
}

/** Standard deviations either side of a 95% interval. */
export const Z = 1.959964;
const FIRST_T = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];

/** Student's t at 97.5%; past the table, Fisher's expansion about the normal. */
function studentT(freedom: number): number {
  return FIRST_T[freedom - 1] ?? Z + (2.37227 + (2.8225 + 2.55585 / freedom) / freedom) / freedom;
}

/** A running mean and variance, by Welford's method. */
export class Average {
  private count = 0;
  private mean = 0;
  private squares = 0;

  add(value: number): void {
    const step = value - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (value - this.mean);
  }

  deviation(): number {
    return this.count < 2 ? 0 : Math.sqrt(this.squares / (this.count - 1));
  }

  estimate(): Estimate {
    if (this.count < 2) return { value: this.mean, interval: null };
    const margin = (studentT(this.count - 1) * this.deviation()) / Math.sqrt(this.count);
    return { value: this.mean, interval: [this.mean - margin, this.mean + margin] };
  }
}

/** With Wilson's interval, which stays honest when nothing, or everything, happened. */
export function proportion(hits: number, count: number): Estimate {
  const centre = (hits + (Z * Z) / 2) / (count + Z * Z);
  const margin = (Z * Math.sqrt((hits * (count - hits)) / count + (Z * Z) / 4)) / (count + Z * Z);
  return { value: hits / count, interval: [Math.max(0, centre - margin), Math.min(1, centre + margin)] };
}
