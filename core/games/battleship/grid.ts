export const MAX_SIDE = 26;

export interface Grid {
  rows: number;
  columns: number;
}

/** Both count from 0. */
export interface Cell {
  row: number;
  column: number;
}

/** Rows down and columns across. */
export type Heading = readonly [number, number];

/** Right, left, down, up. */
export const HEADINGS: readonly Heading[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

export function step({ row, column }: Cell, heading: Heading, times: number): Cell {
  return { row: row + heading[0] * times, column: column + heading[1] * times };
}

export function rowLetter(row: number): string {
  return String.fromCharCode(65 + row);
}

/** "B4" */
export function cellName({ row, column }: Cell): string {
  return `${rowLetter(row)}${column + 1}`;
}

const knownNames: (string | undefined)[] = new Array(MAX_SIDE * MAX_SIDE);

/** The name of a numbered cell. Every view names every shot, so each name is built only once. */
export function nameAt(index: number, { columns }: Grid): string {
  const row = Math.floor(index / columns);
  const column = index % columns;
  const key = row * MAX_SIDE + column;
  knownNames[key] ??= cellName({ row, column });
  return knownNames[key];
}

/** The inverse of `cellName`, for names that the rules wrote. Typed input goes through `parseCell`. */
export function cellNamed(name: string): Cell {
  const tens = name.length > 2 ? name.charCodeAt(1) - 48 : 0;
  return { row: name.charCodeAt(0) - 65, column: tens * 10 + name.charCodeAt(name.length - 1) - 49 };
}

/** Cells are numbered from 0 in reading order. */
export function cellIndex({ row, column }: Cell, { columns }: Grid): number {
  return row * columns + column;
}

export function cellAt(index: number, { columns }: Grid): Cell {
  return { row: Math.floor(index / columns), column: index % columns };
}

export function onGrid({ row, column }: Cell, { rows, columns }: Grid): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** "A1 to J10" */
export function gridRange({ rows, columns }: Grid): string {
  return `A1 to ${cellName({ row: rows - 1, column: columns - 1 })}`;
}
