export function miss(what: string): void {
  console.error(`Missed: ${what}`);
  process.exitCode = 1;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** "44.50 ± 0.06": the mean and its standard error. */
export function withError(values: readonly number[]): string {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${centre.toFixed(2)} ± ${error.toFixed(2)}`;
}

export function round(value: number, places: number = 2): number {
  return Number(value.toFixed(places));
}

export function rounded(figures: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, round(value)]));
}
