import { quote, tidy } from "../../input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../refusal.ts";
import { formatFleet, type Placement } from "./fleet.ts";
import { type Cell, cellName, type Grid, gridRange, onGrid } from "./grid.ts";
import { type BattleshipMove, type BattleshipState, HOW_TO_PLACE, isPlacing } from "./rules.ts";

const LETTER_FIRST = /^(?<letter>[a-z]) ?[-,:]? ?(?<digits>\d+)$/;
const DIGITS_FIRST = /^(?<digits>\d+) ?[-,:]? ?(?<letter>[a-z])$/;
const FROM_ZERO = /^\(? ?(\d+)(?: ?, ?| )(\d+) ?\)?$/;
const DIRECTION = /(across|horizontal(?:ly)?|right|down|vertical(?:ly)?)\b/;
const SEPARATORS = /^[ ,;]*(?:and )?/;

/** Reads "b4", "b-4", "4b", or "1,3" (row and column from 0), already tidied. */
function parseCell(text: string, grid: Grid): Cell | Refusal {
  const { letter, digits } = (LETTER_FIRST.exec(text) ?? DIGITS_FIRST.exec(text))?.groups ?? {};
  if (letter !== undefined) {
    const cell = { row: letter.charCodeAt(0) - 97, column: Number(digits) - 1 };
    if (onGrid(cell, grid)) return cell;
    return refuse(`${quote(text.toUpperCase())} is off the grid, which is ${gridRange(grid)}.`);
  }
  const pair = FROM_ZERO.exec(text);
  if (pair) {
    const cell = { row: Number(pair[1]), column: Number(pair[2]) };
    if (onGrid(cell, grid)) return cell;
    const last = `${grid.rows - 1},${grid.columns - 1}`;
    return refuse(`${quote(text)} is off the grid: row and column count from 0, so it is 0,0 to ${last}.`);
  }
  const allowed = `Give a row letter and a column number (${gridRange(grid)}), or row,column counted from 0.`;
  if (text === "") return refuse(`A cell is missing. ${allowed}`);
  return refuse(
    `${quote(text)} ${/^\d\d+$/.test(text) ? "could mean more than one cell" : "is not a cell"}. ${allowed}`,
  );
}

function parseFleet(text: string, grid: Grid): BattleshipMove | Refusal {
  if (/^(at )?random(ly)?$/.test(text)) return { type: "place", fleet: "random" };
  // Splitting on a captured word leaves cell, direction, cell, direction, ... and then whatever trails.
  const parts = text.split(DIRECTION).map((part) => part.replace(SEPARATORS, "").trim());
  const fleet: Placement[] = [];
  for (let at = 0; at + 1 < parts.length; at += 2) {
    const cell = parseCell((parts[at] as string).replace(/ ?[,:-]$/, ""), grid);
    if (isRefusal(cell)) return refuse(`Placement ${fleet.length + 1}: ${cell.refused} Then give "across" or "down".`);
    fleet.push({ ...cell, direction: /^[dv]/.test(parts[at + 1] as string) ? "down" : "across" });
  }
  const rest = parts.at(-1) as string;
  if (rest !== "" && rest !== ".") return refuse(`${quote(rest)} has no direction. ${HOW_TO_PLACE}`);
  return fleet.length > 0 ? { type: "place", fleet } : refuse(`The ships are missing. ${HOW_TO_PLACE}`);
}

export function parseMove(typed: string, state: BattleshipState): BattleshipMove | Refusal {
  const text = tidy(typed);
  if (text.startsWith("place")) return parseFleet(text.replace(/^place:? ?/, ""), state.options);
  const verb = /^(fire|shoot)( at\b)?:? ?/;
  if (isPlacing(state) && !verb.test(text)) {
    if (text.includes("random") || DIRECTION.test(text)) return parseFleet(text, state.options);
    return refuse(`${quote(text)} does not place a fleet. ${HOW_TO_PLACE}`);
  }
  const cell = parseCell(text.replace(verb, ""), state.options);
  return isRefusal(cell) ? cell : { type: "fire", cell };
}

export function formatMove(move: BattleshipMove): string {
  if (move.type === "fire") return `fire ${cellName(move.cell)}`;
  return move.fleet === "random" ? "place random" : formatFleet(move.fleet);
}
