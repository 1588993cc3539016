import { pick, type Random } from "../../fair/random.ts";
import { type Cell, cellName, cellNamed, HEADINGS, type Heading, step } from "./grid.ts";
import type { TargetView } from "./schemas.ts";
import { ownShots } from "./view.ts";

const CORNERS: readonly Heading[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** The unbroken line of `hits` that leads away from a cell, without the cell itself. */
function runFrom(cell: Cell, heading: Heading, hits: ReadonlySet<string>): string[] {
  const run: string[] = [];
  for (;;) {
    const next = cellName(step(cell, heading, run.length + 1));
    if (!hits.has(next)) return run;
    run.push(next);
  }
}

/** Hits that no sinking accounts for. Like a person, it guesses which cells sank, and touching ships can fool it. */
function looseHits(view: TargetView): Set<string> {
  const hits = new Set<string>();
  for (const { cell, outcome, ship } of ownShots(view)) {
    if (outcome === "hit") hits.add(cell);
    if (outcome !== "sunk") continue;
    const others = (view.ships.find(({ name }) => name === ship)?.length ?? 1) - 1;
    const [right = [], left = [], down = [], up = []] = HEADINGS.map((way) => runFrom(cellNamed(cell), way, hits));
    const lines = [right.concat(left), down.concat(up)].filter((line) => line.length >= others);
    const [tightest = []] = lines.sort((a, b) => a.length - b.length);
    for (const hit of tightest.slice(0, others)) hits.delete(hit);
  }
  return hits;
}

/** Where ships may not touch, none lies at a corner of a hit, or anywhere beside a wreck. Those cells count as tried. */
function withoutMargins(view: TargetView, loose: ReadonlySet<string>): string[] {
  const marks = view.target.map((row) => [...row]);
  for (const { cell, outcome } of ownShots(view)) {
    if (outcome === "miss") continue;
    for (const heading of loose.has(cell) ? CORNERS : [...CORNERS, ...HEADINGS]) {
      const { row, column } = step(cellNamed(cell), heading, 1);
      const line = marks[row];
      if (line?.[column] === ".") line[column] = "%";
    }
  }
  return marks.map((row) => row.join(""));
}

export function anyUnfired({ target }: Pick<TargetView, "target">, random: Random): Cell {
  const cells: Cell[] = [];
  target.forEach((marks, row) => {
    for (let column = marks.indexOf("."); column >= 0; column = marks.indexOf(".", column + 1)) {
      cells.push({ row, column });
    }
  });
  return pick(cells, random);
}

/** Extends the longest line of hits that it can, and otherwise hunts at random. */
export function huntAndFollow(view: TargetView, random: Random): Cell {
  const hits = looseHits(view);
  const target = view.rules.touching ? view.target : withoutMargins(view, hits);
  let best: Cell[] = [];
  let longest = 0;
  for (const name of hits) {
    const hit = cellNamed(name);
    for (const heading of HEADINGS) {
      const next = step(hit, heading, -1);
      if (target[next.row]?.[next.column] !== ".") continue;
      const { length } = runFrom(next, heading, hits);
      if (length > longest) [best, longest] = [[], length];
      if (length === longest) best.push(next);
    }
  }
  return best.length > 0 ? pick(best, random) : anyUnfired({ target }, random);
}
