import { quote, tidy } from "../../input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../refusal.ts";
import { type FleetRules, formatFleet, MAX_SHIPS, shipNames, theShip } from "./fleet.ts";
import { type Cell, cellName, type Grid, gridRange, onGrid } from "./grid.ts";
import { type BattleshipMove, type BattleshipState, HOW_TO_PLACE, isPlacing } from "./rules.ts";
import type { Placement } from "./schemas.ts";

const LETTER_FIRST = /^(?<letter>[a-z]) ?[-,:]? ?(?<digits>\d+)$/;
const DIGITS_FIRST = /^(?<digits>\d+) ?[-,:]? ?(?<letter>[a-z])$/;
const FROM_ZERO = /^\(? ?(\d+)(?: ?, ?| )(\d+) ?\)?$/;
const DIRECTION = /(across|horizontal(?:ly)?|right|down|vertical(?:ly)?)\b/;
const SEPARATORS = /^[ ,;]*(?:and )?/;
const CELL = String.raw`([a-z]-?\d+|\d+[a-z]|\(?\d+, ?\d+\)?)(?!\d)`;
/** "f3 f7", "a1-a5", "c1 to c3" */
const BY_ENDS = new RegExp(String.raw`^(?:from )?${CELL} ?(?:to|-?>|→|-|:|\.\.+)? ?${CELL}(?![a-z])`);
/** "a1 h", "e1 vert". These letters name rows too, so they count only where no number follows. */
const BY_SHORT_DIRECTION = new RegExp(String.raw`^${CELL}[ ,:(-]*([hvadr]|hor(?:iz)?|vert?|acr)(?![a-z\d])[.)]?`);

interface TypedShip {
  placement: Placement;
  /** Known if it was given by its two ends. */
  length?: number;
}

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

function directed(cellText: string, direction: string, grid: Grid): TypedShip | Refusal {
  const cell = parseCell(cellText, grid);
  if (isRefusal(cell)) return refuse(`${cell.refused} Then give "across" or "down".`);
  return { placement: { ...cell, direction: /^[dv]/.test(direction) ? "down" : "across" } };
}

function between(oneEnd: string, otherEnd: string, grid: Grid): TypedShip | Refusal {
  const [from, to] = [parseCell(oneEnd, grid), parseCell(otherEnd, grid)];
  if (isRefusal(from)) return from;
  if (isRefusal(to)) return to;
  const [rows, columns] = [Math.abs(to.row - from.row), Math.abs(to.column - from.column)];
  if (rows > 0 && columns > 0)
    return refuse(`The ends ${cellName(from)} and ${cellName(to)} are not in one line. A ship lies across or down.`);
  const bow = { row: Math.min(from.row, to.row), column: Math.min(from.column, to.column) };
  return { placement: { ...bow, direction: rows > 0 ? "down" : "across" }, length: rows + columns + 1 };
}

function* shipsIn(text: string, grid: Grid): Generator<TypedShip | Refusal> {
  // Splitting on a captured word leaves text, direction, text, direction, ... and then whatever trails.
  const parts = text.split(DIRECTION);
  for (let at = 0; at < parts.length; at += 2) {
    let rest = parts[at] as string;
    for (;;) {
      rest = rest.replace(SEPARATORS, "");
      const ends = BY_ENDS.exec(rest);
      const [read, cell = "", other = ""] = ends ?? BY_SHORT_DIRECTION.exec(rest) ?? [];
      if (read === undefined) break;
      yield (ends ? between : directed)(cell, other, grid);
      rest = rest.slice(read.length);
    }
    const direction = parts[at + 1];
    rest = rest.trim();
    if (direction !== undefined) yield directed(rest.replace(/ ?[,:-]$/, ""), direction, grid);
    else if (rest !== "" && rest !== ".") yield refuse(`${quote(rest)} has no direction. ${HOW_TO_PLACE}`);
  }
}

function parseFleet(text: string, rules: FleetRules, placed: number): BattleshipMove | Refusal {
  if (/^(at )?random(ly)?$/.test(text)) return { type: "place", fleet: "random" };
  const typed: TypedShip[] = [];
  for (const ship of shipsIn(text, rules)) {
    if (isRefusal(ship)) return refuse(`Placement ${typed.length + 1}: ${ship.refused}`);
    if (typed.push(ship) > MAX_SHIPS)
      return refuse(`That is over ${MAX_SHIPS} ships, and this fleet has ${rules.ships.length}.`);
  }
  if (typed.length === 0) return refuse(`The ships are missing. ${HOW_TO_PLACE}`);
  const first = typed.length >= rules.ships.length ? 0 : placed;
  for (const [at, { length }] of typed.entries()) {
    const wanted = rules.ships[first + at];
    if (length === undefined || wanted === undefined || length === wanted) continue;
    const ship = theShip(shipNames(rules.ships)[first + at] as string);
    return refuse(
      `Placement ${at + 1}: ${ship} is ${wanted} long, and those ends make ${length}. The ships go in fleet order: ${rules.ships.join(", ")}.`,
    );
  }
  return { type: "place", fleet: typed.map(({ placement }) => placement) };
}

/** `placed` is for a fleet that is typed a few ships at a time: so many are in already. */
export function parseMove(typed: string, state: BattleshipState, placed: number = 0): BattleshipMove | Refusal {
  const text = tidy(typed);
  if (text.startsWith("place")) return parseFleet(text.replace(/^place:? ?/, ""), state.options, placed);
  const verb = /^(fire|shoot)( at\b)?:? ?/;
  if (isPlacing(state) && !verb.test(text)) {
    if ([/random/, DIRECTION, BY_ENDS, BY_SHORT_DIRECTION].some((sign) => sign.test(text)))
      return parseFleet(text, state.options, placed);
    return refuse(`${quote(text)} does not place a fleet. ${HOW_TO_PLACE}`);
  }
  const cell = parseCell(text.replace(verb, ""), state.options);
  return isRefusal(cell) ? cell : { type: "fire", cell };
}

export function formatMove(move: BattleshipMove): string {
  if (move.type === "fire") return `fire ${cellName(move.cell)}`;
  return move.fleet === "random" ? "place random" : formatFleet(move.fleet);
}
