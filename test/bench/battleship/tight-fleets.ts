import { pick, type Random } from "../../../core/fair/random.ts";
import { type FleetRules, fleetFault } from "../../../core/games/battleship/fleet.ts";
import type { Placement } from "../../../core/games/battleship/schemas.ts";

/** A fleet that is known to fit, and barely: its ships were moved and stretched on the grid until none could grow. */
export function tightFleet(random: Random, effort = 6000): FleetRules {
  const rows = 3 + random.below(24);
  const columns = random.below(2) ? rows : 3 + random.below(24);
  const ships: number[] = [];
  const rules = { rows, columns, ships, touching: random.below(2) === 0 };
  const fleet: Placement[] = [];
  const wanted = random.below(2) ? 20 : 5 + random.below(16);
  const evenly = random.below(2) === 0;
  const anywhere = (): Placement => ({
    row: random.below(rows),
    column: random.below(columns),
    direction: pick(["across", "down"] as const, random),
  });
  const gap = rules.touching ? 0 : 1;
  const end = ({ row, column, direction }: Placement, length: number): [number, number] =>
    direction === "down" ? [row + length - 1, column] : [row, column + length - 1];

  function put(ship: number, at: Placement, length: number): void {
    const [bottom, right] = end(at, length);
    if (at.row < 0 || at.column < 0 || bottom >= rows || right >= columns) return;
    const clear = fleet.every((other, index) => {
      const [otherBottom, otherRight] = end(other, ships[index] as number);
      const apart = Math.max(at.row - otherBottom, other.row - bottom, at.column - otherRight, other.column - right);
      return index === ship || apart > gap;
    });
    if (clear) [fleet[ship], ships[ship]] = [at, length];
  }

  for (let attempt = 0; attempt < 200 && ships.length < wanted; attempt++) put(ships.length, anywhere(), 1);
  for (let step = 0; step < effort; step++) {
    const ship = random.below(ships.length);
    const [at, length] = [fleet[ship] as Placement, ships[ship] as number];
    const nudged = { ...at, row: at.row + random.below(3) - 1, column: at.column + random.below(3) - 1 };
    const heldBack = evenly && length > Math.min(...ships) + (step > 0.8 * effort ? 3 : 0);
    put(ship, random.below(3) ? nudged : anywhere(), length + (heldBack || random.below(4) ? 0 : 1));
  }
  if (fleetFault(rules, fleet)) throw new Error("The planted fleet is not legal.");
  return rules;
}
