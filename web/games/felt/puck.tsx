import type { JSX } from "preact";
import { POINTS } from "../../../core/games/craps-table/dice.ts";

/** As a casino prints it: six and nine are spelt out, since players stand on both sides. */
export function printed(point: number): string {
  return point === 6 ? "Six" : point === 9 ? "Nine" : String(point);
}

/** `--slot` is 0 when off and 1 to 6 on the points; the board's CSS turns it into a place. */
export function Puck({ point }: { point: number | null }): JSX.Element {
  const slot = POINTS.filter((number) => point !== null && number <= point).length;
  return (
    <div
      class="felt-puck"
      data-on={point !== null}
      data-point={point}
      style={{ "--slot": slot }}
      role="img"
      aria-label={point === null ? "The puck is off: no point" : `The puck is on ${point}`}
    >
      {point === null ? "OFF" : "ON"}
    </div>
  );
}
