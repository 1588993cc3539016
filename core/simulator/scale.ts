/** The least of 1, 2, 5, 10, 20, 50 and so on that covers `span` in at most `parts` steps. */
export function roundStep(span: number, parts: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => size * parts >= span);
    if (step !== undefined) return step;
  }
}
