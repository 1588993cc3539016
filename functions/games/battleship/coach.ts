import type { Random } from "../../fair/random.ts";
import type { Hint } from "../game.ts";
import { aim } from "./expert/aim.ts";
import { formatFleet, type Placement } from "./fleet.ts";
import { cellName } from "./grid.ts";
import { randomFleet } from "./placement/random.ts";
import type { BattleshipView } from "./view.ts";

export interface BattleshipHint extends Hint {
  /** While firing: the cell advised, as "B4". */
  cell: string | null;
  /** While firing: each cell's chance of holding a ship, by row. A hit is 1 and a miss is 0. */
  probabilities: number[][] | null;
  /** Whether `probabilities` count every fleet that fits the shots so far. If not, they are estimates. */
  exact: boolean;
  /** While placing: the fleet that `move` places. */
  fleet: Placement[] | null;
}

const NO_ADVICE = { move: null, cell: null, probabilities: null, exact: false, fleet: null };

export function hint(view: BattleshipView, random: Random): BattleshipHint {
  if (view.phase === "over") return { ...NO_ADVICE, text: "The match is over." };
  if (view.phase === "placing") {
    if (view.placed[view.seat ?? 0]) return { ...NO_ADVICE, text: "Your fleet is placed. Wait for the other one." };
    const fleet = randomFleet(view.rules, random);
    const text = "Here is a fleet drawn at random. It follows no habit, so there is no pattern to guess.";
    return { ...NO_ADVICE, move: formatFleet(fleet), text, fleet };
  }
  const { cell, chances } = aim(view, random);
  const { columns } = view.rules;
  const probabilities = view.target.map((_, row) => [...chances.subarray(row * columns, (row + 1) * columns)]);
  const name = cellName(cell);
  const text = `Fire at ${name}, where a ship is estimated to be most likely.`;
  return { move: `fire ${name}`, text, cell: name, probabilities, exact: false, fleet: null };
}
