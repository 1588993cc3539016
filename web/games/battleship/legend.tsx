import type { JSX } from "preact";
import { Mark } from "./marks.tsx";

const LEGEND = [
  ["miss", "Miss"],
  ["hit", "Hit"],
  ["sunk", "Sunk"],
] as const;

/** The part of "How to play" that tells how to read a chart. */
export function Legend(): JSX.Element {
  return (
    <>
      <p class="bs-legend">
        {LEGEND.map(([outcome, word]) => (
          <span key={outcome}>
            <svg viewBox="-6 -6 12 12" aria-hidden="true">
              <Mark outcome={outcome} />
            </svg>
            {word}
          </span>
        ))}
      </p>
      <p>
        A sinking names the ship, but not its cells: where ships may touch, a line of hits can belong to two of them.
        The hint gives each cell's chance of holding a ship, in per cent.
      </p>
    </>
  );
}
