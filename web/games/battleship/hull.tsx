import type { JSX } from "preact";
import type { Placement, Ship } from "../../../core/games/battleship/schemas.ts";

/** Hulls and marks are drawn with this many units to a cell. */
export const UNIT = 10;
const CARRIER_LENGTH = 5;

function Turret({ x, facing }: { x: number; facing: number }): JSX.Element {
  return (
    <g class="bs-fitting">
      <path d={`M${x} 4.4h${facing * 3.8}M${x} 5.6h${facing * 3.8}`} />
      <circle cx={x} cy="5" r="1.7" />
    </g>
  );
}

/** A ship from above, its stern at the origin and its bow to the right. */
export function Hull({ ship: { name, length } }: { ship: Ship }): JSX.Element {
  const end = length * UNIT;
  const middle = end / 2;
  if (name === "Submarine") {
    return (
      <g class="bs-hull">
        <path class="bs-fitting" d="M1.4 2.2h1.6l2.5 2.8-2.5 2.8h-1.6z" />
        <path class="bs-plating" d={`M1.5 5Q6 2 12 2H${end - 6}a5.2 3 0 0 1 0 6H12Q6 8 1.5 5z`} />
        <path class="bs-seam" d={`M7 5H${end - 4}`} />
        <rect class="bs-fitting" x={middle - 1} y="3.7" width="6.5" height="2.6" rx="1.3" />
      </g>
    );
  }
  if (length >= CARRIER_LENGTH) {
    return (
      <g class="bs-hull">
        <path class="bs-plating" d={`M1 2.4l3-1.4H${end - 9}l8 2.2v3.6l-8 2.2H4l-3-1.4z`} />
        <path class="bs-runway" d={`M3 4.4H${end - 4}`} />
        <path class="bs-centreline" d={`M4.5 4.4H${end - 5}`} />
        <rect class="bs-fitting" x={middle} y="6.7" width="8" height="1.8" rx="0.6" />
      </g>
    );
  }
  const bow = Math.min(9, end * 0.55);
  const bridge = length === 2 ? 6.5 : middle - 1;
  return (
    <g class="bs-hull">
      <path
        class="bs-plating"
        d={`M3.5 1.4H${end - bow}Q${end - 3} 1.6 ${end - 0.7} 5Q${end - 3} 8.4 ${end - bow} 8.6H3.5a2.6 3.6 0 0 1 0-7.2z`}
      />
      {length > 2 && <Turret x={7} facing={-1} />}
      {length > 1 && <Turret x={end - 7.5} facing={1} />}
      <rect class="bs-fitting" x={bridge - length * 1.5} y="3" width={length * 3} height="4" rx="1.2" />
      {length > 1 && <path class="bs-funnels" d={`M${bridge - length * 0.6} 5h0m${length * 1.2} 0h0`} />}
    </g>
  );
}

/** Lays a hull on a chart. */
export function hullTransform({ row, column, direction }: Placement): string {
  const turn = direction === "down" ? ` rotate(90 ${UNIT / 2} ${UNIT / 2})` : "";
  return `translate(${column * UNIT} ${row * UNIT})${turn}`;
}
