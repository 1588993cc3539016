import type { Random } from "../../../fair/random.ts";
import { type Berth, berthAt, gapOf, meets, placementOf, reachOf } from "../berth.ts";
import type { FleetRules } from "../fleet.ts";
import type { Placement } from "../schemas.ts";
import { pack } from "./pack.ts";
import { shuffle } from "./shuffle.ts";

/** How many ships may be dropped on the grid before a fleet counts as too crowded to draw. */
const DROPS = 20_000;

function anyBerth({ rows, columns }: FleetRules, length: number, random: Random): Berth {
  const perRow = Math.max(0, columns - length + 1);
  const across = rows * perRow;
  const drawn = random.below(across + (length > 1 ? Math.max(0, rows - length + 1) * columns : 0));
  if (drawn < across) return berthAt(Math.floor(drawn / perRow), drawn % perRow, length, false);
  return berthAt(Math.floor((drawn - across) / columns), (drawn - across) % columns, length, true);
}

/** Whether a ship stays where it was dropped. If not, it is dropped again. */
type Taste = (berth: Berth) => boolean;

/** With no `taste` it is exactly uniform, because a clash starts the whole fleet again, and not only the last ship. */
export function drawFleet(rules: FleetRules, random: Random, taste?: Taste): Berth[] | null {
  const { ships } = rules;
  const gap = gapOf(rules);
  const fleet = ships.map(() => 0);
  let placed = 0;
  for (let drop = 0; drop < DROPS; drop++) {
    const berth = anyBerth(rules, ships[placed] as number, random);
    if (taste && !taste(berth)) continue;
    const reach = reachOf(berth, gap);
    let clear = 0;
    while (clear < placed && !meets(reach, fleet[clear] as Berth)) clear++;
    fleet[placed] = berth;
    placed = clear < placed ? 0 : placed + 1;
    if (placed === ships.length) return fleet;
  }
  return null;
}

function stirredPacking(rules: FleetRules, random: Random): Berth[] {
  const packing = pack(rules);
  if (typeof packing === "string") throw new RangeError("This fleet does not fit.");
  return shuffle(rules, packing, random);
}

/** A fleet for options that were accepted. */
export function randomFleet(rules: FleetRules, random: Random, taste?: Taste): Placement[] {
  return (drawFleet(rules, random, taste) ?? stirredPacking(rules, random)).map(placementOf);
}
