import type { Random } from "../../../core/fair/random.ts";
import { type Cell, cellIndex, cellName } from "../../../core/games/battleship/grid.ts";
import { shipsByCell, start } from "../../../core/games/battleship/rules.ts";
import type { BattleshipOptions, BattleshipView, Placement } from "../../../core/games/battleship/schemas.ts";
import { view } from "../../../core/games/battleship/view.ts";

export type Gunner = (view: BattleshipView, random: Random) => Cell;

/** One gunner fires at one fleet until it is sunk. The view is updated in place, as rebuilding it would cost most. */
export function sink(options: BattleshipOptions, fleet: Placement[], gunner: Gunner, random: Random): BattleshipView {
  const seen = view({ ...start(options), fleets: [fleet, fleet] }, 0, false);
  const ships = shipsByCell(options, fleet);
  const unhit = [...options.ships];
  while (seen.sunk[0].length < unhit.length) {
    const target = gunner(seen, random);
    const [cell, marks] = [cellName(target), seen.target[target.row] ?? ""];
    if (marks[target.column] !== ".") throw new Error(`${cell} cannot be fired at.`);
    const ship = ships[cellIndex(target, options)] as number;
    seen.target[target.row] = marks.slice(0, target.column) + (ship < 0 ? "%" : "X") + marks.slice(target.column + 1);
    if (ship >= 0 && --(unhit[ship] as number) === 0) {
      const name = seen.ships[ship]?.name as string;
      seen.shots[0].push({ cell, outcome: "sunk", ship: name });
      seen.sunk[0].push(name);
    } else seen.shots[0].push({ cell, outcome: ship < 0 ? "miss" : "hit" });
  }
  return seen;
}
