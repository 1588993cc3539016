/** The ships, afloat or sunk, that could account for a hit. */
import { type Berth, berthAt, box, leftOf, meets, reachOf, topOf } from "../berth.ts";
import { type Evidence, WOUND } from "./evidence.ts";

export interface Suspect {
  /** An index into `afloat`, or past its end into `wrecks`. */
  kind: number;
  berth: Berth;
  /** How many hits it covers, if it is afloat. */
  wounds: number;
}

export function cellBerth(cell: number, columns: number): Berth {
  const row = Math.floor(cell / columns);
  return box(row, cell % columns, row, cell % columns);
}

function addAfloat(suspects: Suspect[], evidence: Evidence, hit: number, down: boolean): void {
  const { rows, columns, marks, afloat, gap } = evidence;
  const row = Math.floor(hit / columns);
  const column = hit % columns;
  const at = down ? row : column;
  const stride = down ? columns : 1;
  const side = down ? rows : columns;
  let first = at;
  while (first > 0 && (marks[hit + (first - 1 - at) * stride] as number) < WOUND) first--;
  // Element n counts the hits on this cell and the n after it.
  const wounds: number[] = [];
  for (let cell = hit, sum = 0; at + wounds.length < side && (marks[cell] as number) <= WOUND; cell += stride) {
    if (marks[cell] === WOUND) sum++;
    wounds.push(sum);
  }
  const lane = reachOf(down ? box(0, column, rows - 1, column) : box(row, 0, row, columns - 1), gap);
  const near = gap ? evidence.hits.map((cell) => cellBerth(cell, columns)).filter((cell) => meets(lane, cell)) : [];
  for (let kind = 0; kind < afloat.length; kind++) {
    const length = afloat[kind]?.length as number;
    for (let start = Math.max(first, at - length + 1); start <= at && start + length <= at + wounds.length; start++) {
      const covered = wounds[start + length - 1 - at] as number;
      // Hit on every cell, it would have sunk.
      if (covered === length) continue;
      const berth = berthAt(down ? start : row, down ? column : start, length, down);
      if (gap && countMet(reachOf(berth, gap), near) > covered) continue;
      suspects.push({ kind, berth, wounds: covered });
    }
  }
}

function countMet(reach: number, cells: readonly Berth[]): number {
  let count = 0;
  for (const cell of cells) if (meets(reach, cell)) count++;
  return count;
}

/** Those for which this is the first hit in reading order, so that each is listed under one hit only. */
export function suspectsFor(evidence: Evidence, hit: number): Suspect[] {
  const { columns, marks, afloat, wrecks } = evidence;
  const suspects: Suspect[] = [];
  if (marks[hit] === WOUND) {
    addAfloat(suspects, evidence, hit, false);
    addAfloat(suspects, evidence, hit, true);
  }
  wrecks.forEach(({ berths }, wreck) => {
    for (const berth of berths) {
      if (topOf(berth) * columns + leftOf(berth) === hit)
        suspects.push({ kind: afloat.length + wreck, berth, wounds: 0 });
    }
  });
  return suspects;
}
