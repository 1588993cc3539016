import { type Random, randomFromNumber } from "../../../fair/random.ts";
import { type FleetRules, fleetFault, type Placement } from "../fleet.ts";

export function drawFleet(rules: FleetRules, random: Random): Placement[] | null {
  for (let attempt = 0; attempt < 2000; attempt++) {
    const fleet = rules.ships.map(
      (): Placement => ({
        row: random.below(rules.rows),
        column: random.below(rules.columns),
        direction: random.below(2) ? "down" : "across",
      }),
    );
    if (!fleetFault(rules, fleet)) return fleet;
  }
  return null;
}

/** A fleet for options that were accepted. */
export function randomFleet(rules: FleetRules, random: Random): Placement[] {
  const fleet = drawFleet(rules, random) ?? drawFleet(rules, randomFromNumber(0));
  if (!fleet) throw new RangeError("This fleet does not fit.");
  return fleet;
}
