/** Two entrants, by their places in the list. */
export type Pairing = readonly [number, number];

/** Everyone meets everyone, a round at a time, so that a contest that stops early has been even. */
export function roundRobin(entrants: number): Pairing[][] {
  // The circle method. With an odd number, whoever draws the empty chair sits out.
  const circle = mostRounds(entrants);
  return Array.from({ length: circle }, (_, round) =>
    Array.from({ length: (circle + 1) / 2 }, (_, table): Pairing => {
      const one = (round + table) % circle;
      const other = table === 0 ? circle : (round + circle - table) % circle;
      return [Math.min(one, other), Math.max(one, other)];
    }).filter(([, last]) => last < entrants),
  );
}

/** Each entrant meets each reference, and nobody else. */
export function gauntlet(entrants: readonly number[], references: readonly number[]): Pairing[] {
  return references.flatMap((reference) => entrants.map((entrant): Pairing => [entrant, reference]));
}

/** The pairing in the order of its seats. Over a round robin, everyone moves first in half of their games, to within one. */
export function seated([low, high]: Pairing): Pairing {
  return (low + high) % 2 === 1 ? [low, high] : [high, low];
}

/** The most rounds in which nobody need meet an opponent again, or sit out twice. */
export function mostRounds(entrants: number): number {
  return entrants - 1 + (entrants % 2);
}
