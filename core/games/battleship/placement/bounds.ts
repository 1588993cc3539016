/** Quick proofs that a fleet cannot fit. Kept apart, a ship is a block one cell longer and wider, and so is the grid. */
import { gapOf } from "../berth.ts";
import type { FleetRules } from "../fleet.ts";

type Scale = (size: number) => number;

/** Dual feasible functions: sizes that fit end to end in `side` still do once all are scaled, `side` too. */
function scales(side: number): Scale[] {
  const all: Scale[] = [(size) => size];
  for (let unit = 2; unit <= side; unit++) {
    const whole = Math.floor(side / unit);
    all.push((size) => Math.floor(size / unit));
    if (2 * unit > side + 1) continue;
    all.push((size) => (size > side - unit ? side : size < unit ? 0 : size));
    all.push((size) =>
      2 * size > side
        ? 2 * (whole - Math.floor((side - size) / unit))
        : 2 * size === side
          ? whole
          : 2 * Math.floor(size / unit),
    );
  }
  return all;
}

/** If the ships fit, their area is within the grid's under every pair of scales. */
function failsByArea(rules: FleetRules): boolean {
  const gap = gapOf(rules);
  const measure = (side: number): { side: number; beam: number; ships: number[] }[] =>
    scales(side + gap).map((scale) => ({
      side: scale(side + gap),
      beam: scale(1 + gap),
      ships: rules.ships.map((length) => (length > side ? -1 : scale(length + gap))),
    }));
  const heights = measure(rules.rows);
  return measure(rules.columns).some((width) =>
    heights.some((height) => {
      let area = 0;
      for (let ship = 0; ship < rules.ships.length; ship++) {
        const across = width.ships[ship] as number;
        const down = height.ships[ship] as number;
        area += Math.min(across < 0 ? Infinity : across * height.beam, down < 0 ? Infinity : down * width.beam);
      }
      return area > width.side * height.side;
    }),
  );
}

/** Colour the diagonals in turn: any line of that many cells takes one of each colour, the rarest too. */
function failsByColour(rules: FleetRules): boolean {
  const gap = gapOf(rules);
  const [height, width] = [rules.rows + gap, rules.columns + gap];
  for (let colours = 2; colours <= Math.min(height, width); colours++) {
    const [rows, columns] = [height % colours, width % colours];
    const rarest = (height * width - rows * columns) / colours + Math.max(0, rows + columns - colours);
    const needed = rules.ships.reduce((sum, length) => sum + (1 + gap) * Math.floor((length + gap) / colours), 0);
    if (needed > rarest) return true;
  }
  return false;
}

export function cannotFit(rules: FleetRules): boolean {
  return failsByColour(rules) || failsByArea(rules);
}
