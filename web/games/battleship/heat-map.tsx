import type { JSX } from "preact";
import type { Cell } from "../../../functions/games/battleship/grid.ts";
import { UNIT } from "./hull.tsx";
import { centreOn } from "./marks.tsx";

export interface Heat extends Cell {
  chance: number;
}

/** Rounding never turns a doubt into 0 or 100. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1";
  return String(Math.min(Math.round(chance * 100), chance < 1 - 1e-9 ? 99 : 100));
}

/** Each chance is a figure, on a tile that grows with it, so colour carries nothing alone. */
export function HeatMap({ cells }: { cells: readonly Heat[] }): JSX.Element {
  const hottest = Math.max(...cells.map(({ chance }) => chance));
  return (
    <g class="bs-heat">
      {cells.map((cell) => {
        const share = cell.chance / hottest;
        const side = UNIT * (0.2 + 0.72 * share);
        return (
          <g key={centreOn(cell)} transform={centreOn(cell)}>
            <rect x={-side / 2} y={-side / 2} width={side} height={side} rx="1.2" opacity={0.35 + 0.65 * share} />
            <text y="1.4">{percent(cell.chance)}</text>
          </g>
        );
      })}
    </g>
  );
}
