import type { JSX } from "preact";
import type { Cell } from "../../../core/games/battleship/grid.ts";
import type { Shot } from "../../../core/games/battleship/schemas.ts";
import { UNIT } from "./hull.tsx";

/** Moves the origin to the middle of a cell. */
export function centreOn({ row, column }: Cell): string {
  return `translate(${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT})`;
}

const BURST =
  "M0-4.3l1.1 2.2 2.4-1.1-.9 2.3 1.8 1.2-2.2.8.5 2.5-2.1-1.2-1.4 2-.6-2.4-2.5.3 1.4-2-1.8-1.6 2.4-.3-.2-2.2 1.4 1z";

/** A ring for a splash, a burst for a hit, a crossed diamond for a sinking. */
export function Mark({ outcome }: Pick<Shot, "outcome">): JSX.Element {
  if (outcome === "miss") {
    return (
      <g class="bs-miss">
        <circle r="2.3" />
        <circle r="0.45" />
      </g>
    );
  }
  if (outcome === "hit") {
    return (
      <g class="bs-hit">
        <path d={BURST} />
        <circle r="1.3" />
      </g>
    );
  }
  return (
    <g class="bs-sunk">
      <path d="M0-4.6L4.6 0 0 4.6-4.6 0z" />
      <path d="M-1.4-1.4l2.8 2.8m0-2.8l-2.8 2.8" />
    </g>
  );
}

/** Brackets round the last shot. */
export function LastShot({ cell }: { cell: Cell }): JSX.Element {
  return (
    <path
      class="bs-last"
      transform={centreOn(cell)}
      d="M-4.6-2.2v-2.4h2.4m4.4 0h2.4v2.4m0 4.4v2.4h-2.4m-4.4 0h-2.4v-2.4"
    />
  );
}

/** On a shot that is on its way, or the one that the hint advises. */
export function Sights({ cell }: { cell: Cell }): JSX.Element {
  return (
    <g class="bs-sights" transform={centreOn(cell)}>
      <circle r="4.5" />
      <path d="M0-6.2v2.6m0 7.2v2.6M-6.2 0h2.6m7.2 0h2.6" />
    </g>
  );
}

/** In a review, the cell that the player chose. */
export function Chosen({ cell }: { cell: Cell }): JSX.Element {
  return <path class="bs-chosen" transform={centreOn(cell)} d="M-4.6-4.6h9.2v9.2h-9.2z" />;
}
