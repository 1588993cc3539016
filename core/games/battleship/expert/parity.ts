import type { Evidence } from "./evidence.ts";
import type { OpenWater } from "./open-water.ts";

/**
 * Every nth diagonal makes a net that no ship of length n slips through. This marks the cells of the nets that would
 * take the fewest further shots to finish, for the shortest ship afloat.
 */
export function parityCells({ rows, columns, afloat }: Evidence, water: OpenWater): Uint8Array {
  const inNet = new Uint8Array(rows * columns);
  const mesh = afloat.at(-1)?.length ?? 1;
  if (mesh === 1) return inNet;
  const density = water.density(afloat.map(({ length }) => (length === mesh ? 1 : 0)));
  // The nets that rise to the right, then those that fall.
  const shots = new Int32Array(2 * mesh);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (density[cell] === 0) continue;
      (shots[(row + column) % mesh] as number)++;
      (shots[mesh + ((row + columns - column) % mesh)] as number)++;
    }
  }
  const fewest = Math.min(...shots);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (shots[(row + column) % mesh] === fewest || shots[mesh + ((row + columns - column) % mesh)] === fewest)
        inNet[cell] = 1;
    }
  }
  return inNet;
}
