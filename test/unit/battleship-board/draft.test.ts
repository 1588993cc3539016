import fc from "fast-check";
import { expect, test } from "vitest";
import { fleetFault } from "../../../core/games/battleship/fleet.ts";
import { shifted, turned } from "../../../web/games/battleship/draft.ts";
import { percent } from "../../../web/games/battleship/heat-map.tsx";

const at = (row, column, direction) => ({ row, column, direction });
const grid = { rows: 10, columns: 10, touching: true };

test("a ship turns about its middle, and back again", () => {
  const rules = { ...grid, ships: [5] };
  expect(turned([at(4, 2, "across")], 0, rules)).toEqual(at(2, 4, "down"));
  expect(turned([at(2, 4, "down")], 0, rules)).toEqual(at(4, 2, "across"));
});

test("a turned ship slides clear of its neighbour", () => {
  const fleet = [at(4, 3, "across"), at(3, 3, "across")];
  expect(turned(fleet, 0, { ...grid, ships: [3, 3] })).toEqual(at(4, 4, "down"));
});

test("no move or turn takes a ship off the grid", () => {
  const side = fc.integer({ min: 1, max: 26 });
  const step = fc.integer({ min: -30, max: 30 });
  fc.assert(
    fc.property(side, side, side, step, step, (rows, columns, wanted, row, column) => {
      const length = Math.min(wanted, columns);
      const rules = { rows, columns, ships: [length], touching: true };
      const moved = shifted(at(0, 0, "across"), length, { row, column }, rules);
      const upright = turned([moved], 0, rules);
      expect(fleetFault(rules, [moved])).toBeNull();
      expect(length > rows ? upright : fleetFault(rules, [upright])).toBeNull();
    }),
  );
});

test("the heat map never rounds a doubt to a certainty", () => {
  expect([0, 0.001, 0.335, 0.999, 1].map(percent)).toEqual(["0", "<1", "34", "99", "100"]);
});
