/** What a player's own shots have shown, in the form that the expert's searches use. */
import { cellsOf, gapOf } from "../berth.ts";
import { type Cell, cellIndex, cellNamed, type Grid, onGrid } from "../grid.ts";
import type { TargetView } from "../schemas.ts";
import { ownShots } from "../view.ts";
import { narrow, type Wreck, wreckAt } from "./wrecks.ts";

/** Not fired at, and clear of every hit. */
export const CLEAR = 0;
/** Not fired at, but beside a hit where ships may not touch: only the ship that was hit can be here. */
const BESIDE = 1;
/** A hit that may be on a ship still afloat. */
export const WOUND = 2;
/** A hit on a wreck that could lie in more than one way. */
const WRECKED = 3;
/** A miss, or part of a wreck whose place is known, or beside one that nothing may touch. */
export const CLOSED = 4;

/** Ships of one length are alike to the expert. */
interface Kind {
  length: number;
  count: number;
}

export interface Evidence extends Grid {
  gap: number;
  /** By cell. */
  marks: Uint8Array;
  /** The cells marked WOUND or WRECKED, in reading order. */
  hits: number[];
  /** Longest first. */
  afloat: Kind[];
  /** Only those that could lie in more than one way. */
  wrecks: Wreck[];
  /** Every wreck. */
  sunk: Wreck[];
}

export function isWound(evidence: Evidence, cell: Cell): boolean {
  return onGrid(cell, evidence) && evidence.marks[cellIndex(cell, evidence)] === WOUND;
}

function kindsAfloat(view: TargetView): Kind[] {
  const sunk = view.sunk[view.seat ?? 0];
  const kinds: Kind[] = [];
  for (const { name, length } of view.ships) {
    if (sunk.includes(name)) continue;
    const kind = kinds.find((other) => other.length === length);
    if (kind) kind.count++;
    else kinds.push({ length, count: 1 });
  }
  return kinds.sort((a, b) => b.length - a.length);
}

function markAround(marks: Uint8Array, cell: number, { rows, columns }: Grid, mark: number): void {
  const row = Math.floor(cell / columns);
  const column = cell % columns;
  for (let near = Math.max(0, row - 1); near <= row + 1 && near < rows; near++) {
    for (let by = Math.max(0, column - 1); by <= column + 1 && by < columns; by++) {
      const at = near * columns + by;
      // No ship turns a corner, so a diagonal neighbour is always water.
      if ((marks[at] as number) < WOUND) marks[at] = near !== row && by !== column ? CLOSED : mark;
    }
  }
}

export function readEvidence(view: TargetView): Evidence {
  const { rules } = view;
  const { rows, columns } = rules;
  const gap = gapOf(rules);
  const marks = new Uint8Array(rows * columns);
  const isWound = (cell: number): boolean => marks[cell] === WOUND;
  const wrecks: Wreck[] = [];
  // In order, since a ship sinks on its last cell: a later hit cannot be part of it.
  for (const { cell: name, outcome, ship } of ownShots(view)) {
    const cell = cellNamed(name);
    marks[cellIndex(cell, rules)] = outcome === "miss" ? CLOSED : outcome === "hit" ? WOUND : WRECKED;
    if (outcome !== "sunk") continue;
    wrecks.push(wreckAt(cell, view.ships.find(({ name }) => name === ship)?.length ?? 1, rules, isWound));
  }
  narrow(wrecks);
  for (const { berths, core } of wrecks) {
    for (const cell of cellsOf(core, columns)) {
      marks[cell] = berths.length === 1 ? CLOSED : WRECKED;
      if (gap) markAround(marks, cell, rules, CLOSED);
    }
  }
  const hits: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === WOUND || marks[cell] === WRECKED) hits.push(cell);
  if (gap) for (const cell of hits) markAround(marks, cell, rules, BESIDE);
  const unsettled = wrecks.filter(({ berths }) => berths.length > 1);
  return { rows, columns, gap, marks, hits, afloat: kindsAfloat(view), wrecks: unsettled, sunk: wrecks };
}
