/** With `extraShot`, a run of hits is all one request, so each shot in it gets less thought than the last. */
import { type Cell, cellNamed, HEADINGS, step } from "../grid.ts";
import type { TargetView } from "../schemas.ts";
import { ownShots } from "../view.ts";

const LONG_RUN = 6;
/** Fewer hits in a line than this may well be on ships that lie side by side. */
const CLEAR_LINE = 3;

/** How many shots have been fired so far in this turn. */
export function runOf(view: TargetView): number {
  if (!view.rules.extraShot) return 0;
  const shots = ownShots(view);
  return shots.length - 1 - shots.findLastIndex(({ outcome }) => outcome === "miss");
}

/** Deep in a run, the cell that carries on a clear line of hits, if a ship afloat is long enough to reach it. */
export function obviousShot(view: TargetView, run: number): Cell | null {
  const last = ownShots(view).at(-1);
  if (run < LONG_RUN || last?.outcome !== "hit") return null;
  const sunk = view.sunk[view.seat ?? 0];
  const from = cellNamed(last.cell);
  const markAt = ({ row, column }: Cell): string | undefined => view.target[row]?.[column];
  for (const heading of HEADINGS) {
    if (markAt(step(from, heading, 1)) !== ".") continue;
    let line = 1;
    while (markAt(step(from, heading, -line)) === "X") line++;
    if (line >= CLEAR_LINE && view.ships.some(({ name, length }) => length > line && !sunk.includes(name))) {
      return step(from, heading, 1);
    }
  }
  return null;
}
