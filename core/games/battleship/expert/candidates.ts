/** The ships, afloat or sunk, that could account for a hit. */
import { type Berth, berthAt, leftOf, topOf } from "../berth.ts";
import { type Evidence, WOUND } from "./evidence.ts";

export interface Candidate {
  /** An index into `afloat`, or past its end into `wrecks`. */
  kind: number;
  berth: Berth;
  /** How many hits it covers, if it is afloat. */
  wounds: number;
}

function addAfloat(candidates: Candidate[], evidence: Evidence, hit: number, down: boolean): void {
  const { rows, columns, marks, afloat, gap } = evidence;
  const row = Math.floor(hit / columns);
  const column = hit % columns;
  const at = down ? row : column;
  const stride = down ? columns : 1;
  const side = down ? rows : columns;
  let first = at;
  while (first > 0 && (marks[hit + (first - 1 - at) * stride] as number) < WOUND) first--;
  // Kept apart, a ship cannot end beside a hit. The marks already keep it from lying alongside one.
  if (gap && first > 0 && marks[hit + (first - 1 - at) * stride] === WOUND) first++;
  // Element n counts the hits on this cell and the n after it.
  const wounds: number[] = [];
  for (let cell = hit, sum = 0; at + wounds.length < side && (marks[cell] as number) <= WOUND; cell += stride) {
    if (marks[cell] === WOUND) sum++;
    wounds.push(sum);
  }
  for (let kind = 0; kind < afloat.length; kind++) {
    const length = afloat[kind]?.length as number;
    for (let start = Math.max(first, at - length + 1); start <= at && start + length <= at + wounds.length; start++) {
      const past = start + length - at;
      const covered = wounds[past - 1] as number;
      // Hit on every cell, it would have sunk.
      if (covered === length || (gap && past < wounds.length && wounds[past] !== covered)) continue;
      candidates.push({
        kind,
        berth: berthAt(down ? start : row, down ? column : start, length, down),
        wounds: covered,
      });
    }
  }
}

/** Those for which this is the first hit in reading order, so that each is listed under one hit only. */
export function candidatesFor(evidence: Evidence, hit: number): Candidate[] {
  const { columns, marks, afloat, wrecks } = evidence;
  const candidates: Candidate[] = [];
  if (marks[hit] === WOUND) {
    addAfloat(candidates, evidence, hit, false);
    addAfloat(candidates, evidence, hit, true);
  }
  wrecks.forEach(({ berths }, wreck) => {
    for (const berth of berths) {
      if (topOf(berth) * columns + leftOf(berth) === hit)
        candidates.push({ kind: afloat.length + wreck, berth, wounds: 0 });
    }
  });
  return candidates;
}
