import { counted } from "../../../input/text.ts";
import type { FleetRules } from "../fleet.ts";
import { pack } from "./pack.ts";

/** Why a fleet is refused, or null if it can be placed. */
export function whyNoRoom(rules: FleetRules): string | null {
  const { rows, columns, ships, touching } = rules;
  const grid = `the ${rows} by ${columns} grid`;
  const longest = Math.max(...ships);
  const side = Math.max(rows, columns);
  if (longest > side) return `A ship of length ${longest} cannot fit on ${grid}. The longest allowed is ${side}.`;
  const advice = "Use fewer or shorter ships, or a larger grid.";
  const cells = ships.reduce((sum, length) => sum + length);
  if (cells > rows * columns) {
    return `This fleet cannot fit: it needs ${counted(cells, "cell")}, and ${grid} has ${rows * columns}. ${advice}`;
  }
  const packing = pack(rules);
  const where = touching ? grid : `${grid} without touching`;
  if (packing === "impossible") return `These ships cannot fit on ${where}, however they lie. ${advice}`;
  if (packing === "undecided") return `A long search found no way to fit these ships on ${where}. ${advice}`;
  return null;
}
