import { expect, test } from "vitest";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { formatFleet, shipCells } from "../../../core/games/battleship/fleet.ts";
import { cellName } from "../../../core/games/battleship/grid.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { randomFleet } from "../../../core/games/battleship/placement/random.ts";
import { begin, played, position } from "./support.ts";

test("where ships may not touch, medium never fires beside a sunk one", () => {
  const { options } = begin({ touching: false });
  for (let seed = 0; seed < 30; seed++) {
    const random = randomFromNumber(seed);
    const fleet = randomFleet(options, random);
    const wasted = [];
    for (let state = position(options, formatFleet(fleet).slice("place ".length)); state.winner === null; ) {
      const view = battleship.view(state, 0, false);
      const { cell } = battleship.opponent.choose(view, "medium", random);
      const wrecks = view.ships.flatMap(({ name, length }, at) =>
        view.sunk[0].includes(name) ? shipCells(fleet[at], length) : [],
      );
      if (wrecks.some(({ row, column }) => Math.abs(row - cell.row) < 2 && Math.abs(column - cell.column) < 2))
        wasted.push(cell);
      state = { ...played(state, 0, cellName(cell)).state, turn: 0 };
    }
    expect(wasted).toEqual([]);
  }
});
