/** Two entrants, by their places in the list. */
export type Pairing = readonly [number, number];

/** Everyone meets everyone, a round at a time, so that a contest that stops early has been even. */
export function roundRobin(entrants: number): Pairing[][] {
  // The circle method. With an odd number, whoever draws the empty chair sits out.
  const chairs = entrants + (entrants % 2);
  const circle = chairs - 1;
  return Array.from({ length: circle }, (_, round) =>
    Array.from({ length: chairs / 2 }, (_, table): Pairing => {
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
