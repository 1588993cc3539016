import type { Cell } from "../../../core/games/battleship/grid.ts";

/** The step that each arrow key makes. */
export const ARROWS: Partial<Record<string, Cell>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** On a grid, these go as far as its edge. */
export const JUMPS: Partial<Record<string, Cell>> = {
  PageUp: { row: -Infinity, column: 0 },
  PageDown: { row: Infinity, column: 0 },
  Home: { row: 0, column: -Infinity },
  End: { row: 0, column: Infinity },
};

/** With Alt or Command, an arrow is the browser's Back or Forward. */
export function isPlainKey({ altKey, metaKey, ctrlKey }: KeyboardEvent): boolean {
  return !altKey && !metaKey && !ctrlKey;
}

export function within(value: number, last: number): number {
  return Math.max(0, Math.min(value, last));
}
