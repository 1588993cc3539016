import type { JSX } from "preact";
import type { Cell } from "../../../core/games/battleship/grid.ts";
import { UNIT } from "./hull.tsx";
import { centreOn } from "./marks.tsx";

const TILE = UNIT * 0.92;

export interface Heat extends Cell {
  chance: number;
}

/** Rounding never turns a doubt into 0 or 100. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1";
  return String(Math.min(Math.round(chance * 100), chance < 1 - 1e-9 ? 99 : 100));
}

/** Each chance is a figure on a tile that brightens with it. Where figures would be too small, the tile grows instead. */
export function HeatMap({ cells }: { cells: readonly Heat[] }): JSX.Element {
  const hottest = Math.max(...cells.map(({ chance }) => chance));
  return (
    <g class="bs-heat">
      {cells.map((cell) => (
        <g key={centreOn(cell)} transform={centreOn(cell)} style={{ "--share": cell.chance / hottest }}>
          <rect x={-TILE / 2} y={-TILE / 2} width={TILE} height={TILE} rx="1" />
          <text>{percent(cell.chance)}</text>
        </g>
      ))}
    </g>
  );
}
