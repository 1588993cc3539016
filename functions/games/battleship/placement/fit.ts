import { randomFromNumber } from "../../../fair/random.ts";
import type { FleetRules } from "../fleet.ts";
import { drawFleet } from "./random.ts";

export function whyNoRoom(rules: FleetRules): string | null {
  return drawFleet(rules, randomFromNumber(0)) ? null : "No way was found to fit this fleet on the grid.";
}
