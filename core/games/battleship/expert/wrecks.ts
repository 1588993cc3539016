/** A sinking names the ship but not its cells. This works out where each sunk ship can lie. */
import { type Berth, berthAt, bottomOf, box, leftOf, meets, reachOf, rightOf, topOf } from "../berth.ts";
import type { Cell, Grid } from "../grid.ts";

export interface Wreck {
  length: number;
  berths: Berth[];
  /** The cells that all of its berths share. */
  core: Berth;
}

function coreOf(berths: readonly Berth[]): Berth {
  return berths.reduce((a, b) =>
    box(
      Math.max(topOf(a), topOf(b)),
      Math.max(leftOf(a), leftOf(b)),
      Math.min(bottomOf(a), bottomOf(b)),
      Math.min(rightOf(a), rightOf(b)),
    ),
  );
}

/** A ship that sinks lies on the cell just fired at and on earlier plain hits, which `wasHit` tells. */
export function wreckAt({ row, column }: Cell, length: number, grid: Grid, wasHit: (cell: number) => boolean): Wreck {
  const sinking = row * grid.columns + column;
  const berths: Berth[] = [];
  for (let way = 0; way < (length > 1 ? 2 : 1); way++) {
    const down = way === 1;
    const at = down ? row : column;
    const stride = down ? grid.columns : 1;
    const side = down ? grid.rows : grid.columns;
    let first = at;
    let last = at;
    while (first > 0 && first > at - length + 1 && wasHit(sinking + (first - 1 - at) * stride)) first--;
    while (last < side - 1 && last < at + length - 1 && wasHit(sinking + (last + 1 - at) * stride)) last++;
    for (; first + length - 1 <= last; first++)
      berths.push(berthAt(down ? first : row, down ? column : first, length, down));
  }
  return { length, berths, core: coreOf(berths) };
}

/** No wreck can lie on another's core, and each berth ruled out may widen a core. */
export function narrow(wrecks: readonly Wreck[]): void {
  for (let changed = true; changed; ) {
    changed = false;
    for (const wreck of wrecks) {
      if (wreck.berths.length === 1) continue;
      const others = wrecks.filter((other) => other !== wreck).map(({ core }) => reachOf(core, 0));
      const left = wreck.berths.filter((berth) => !others.some((reach) => meets(reach, berth)));
      if (left.length === wreck.berths.length) continue;
      wreck.berths = left;
      wreck.core = coreOf(left);
      changed = true;
    }
  }
}
