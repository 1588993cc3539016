/** The least of 1, 2, 5, 10, 20, 50 and so on, times `unit`, that covers `span` in at most `parts` steps. */
export function roundStep(span: number, parts: number, unit: number = 1): number {
  for (let power = unit; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => size * parts >= span);
    if (step !== undefined) return step;
  }
}
