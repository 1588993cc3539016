import type { Random } from "../../../fair/random.ts";
import { shipCells } from "../fleet.ts";
import { type Cell, cellAt, cellIndex, onGrid } from "../grid.ts";
import type { BattleshipView } from "../view.ts";

export function aim(view: BattleshipView, random: Random): { cell: Cell; chances: Float64Array } {
  const { rules } = view;
  const marks = view.target.join("");
  const chances = new Float64Array(marks.length);
  for (const { name, length } of view.ships) {
    if (view.sunk[view.seat ?? 0].includes(name)) continue;
    const counts = new Float64Array(marks.length);
    let total = 0;
    for (let at = 0; at < marks.length * 2; at++) {
      const cells = shipCells({ ...cellAt(at >> 1, rules), direction: at & 1 ? "down" : "across" }, length);
      if (cells.some((cell) => !onGrid(cell, rules) || marks[cellIndex(cell, rules)] === "%")) continue;
      const weight = 4 ** cells.filter((cell) => marks[cellIndex(cell, rules)] === "X").length;
      total += weight;
      for (const cell of cells) (counts[cellIndex(cell, rules)] as number) += weight;
    }
    counts.forEach((count, at) => {
      chances[at] = marks[at] === "X" ? 1 : 1 - (1 - (chances[at] as number)) * (1 - count / total);
    });
  }
  const scores = chances.map((chance, at) => (marks[at] === "." ? chance + random.fraction() * 1e-6 : -1));
  return { cell: cellAt(scores.indexOf(Math.max(...scores)), rules), chances };
}
