import { type Grid, rowLetter } from "../../../core/games/battleship/grid.ts";
import type { Highlight } from "../../output.ts";

/** A mark stands alone between spaces, on a grid and in its legend. */
export const CHART_HIGHLIGHTS: readonly Highlight[] = [
  [/(?<= )\.(?= |$)/, "dim"],
  [/(?<=^| )\*(?= |$)/, "cyan"],
  [/(?<= )%(?= |$)/, "blue"],
  [/(?<= )X(?= |$)/, ["red", "bold"]],
];

export function drawChart(
  { rows, columns }: Grid,
  width: number,
  markAt: (row: number, column: number) => string,
): string {
  const line = (label: string, cell: (column: number) => string): string =>
    label + Array.from({ length: columns }, (_, column) => cell(column).padStart(width)).join("");
  const body = Array.from({ length: rows }, (_, row) => line(rowLetter(row), (column) => markAt(row, column)));
  return [line(" ", (column) => String(column + 1)), ...body].join("\n");
}
