import type { JSX } from "preact";
import type { Power } from "../../core/characters/attributes.ts";
import { markOf } from "./drawing/marks.tsx";
import { OUTLINE } from "./drawing/palette.ts";

/** The mark that a power leaves on a portrait, alone. */
export function PowerIcon({ power }: { power: Power }): JSX.Element {
  const { frame, draw } = markOf(power);
  return (
    <svg class="ws-power-icon" viewBox={frame} aria-hidden="true" {...OUTLINE}>
      {draw()}
    </svg>
  );
}
