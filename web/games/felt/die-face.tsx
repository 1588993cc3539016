import type { JSX } from "preact";

/** Each face's pips, as cells of a three by three grid in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One face, flat. It is a picture only: whatever holds it says what was rolled. */
export function DieFace({ value }: { value: number }): JSX.Element {
  return (
    <svg class="felt-face" viewBox="0 0 100 100" aria-hidden="true">
      {PIPS[value - 1]?.map((cell) => (
        <circle key={cell} cx={26 + 24 * (cell % 3)} cy={26 + 24 * Math.floor(cell / 3)} r={value === 1 ? 13 : 9.5} />
      ))}
    </svg>
  );
}

export function DicePair({ dice }: { dice: readonly [number, number] }): JSX.Element {
  return (
    <span class="felt-pair">
      <DieFace value={dice[0]} />
      <DieFace value={dice[1]} />
    </span>
  );
}
