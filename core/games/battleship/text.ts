import { counted } from "../../input/text.ts";
import { type Outcome, otherSeat, type Seat, type Voice } from "../game.ts";
import { theShip } from "./fleet.ts";
import { rowLetter } from "./grid.ts";
import { HOW_TO_PLACE } from "./rules.ts";
import type { BattleshipEvent, BattleshipView, TargetView } from "./schemas.ts";

const CONSOLE_WIDTH = 80;
const GUTTER = 5;
export const LEGEND = "* ship   X hit   % miss   . water or unknown";

export function terms({ rows, columns, ships, touching, extraShot }: TargetView["rules"]): string {
  const houseRules = [!touching && "no touching", extraShot && "extra shot"];
  return [`${rows} by ${columns}`, counted(ships.length, "ship"), ...houseRules].filter(Boolean).join(", ");
}

export function narrate(event: BattleshipEvent, voice: Voice): string {
  const who = voice.subject(event.seat);
  if (event.type === "placed") return `${voice.possessive(event.seat)} fleet is in position.`;
  if (event.ship === undefined) return `${who} fired at ${event.cell}: ${event.outcome}.`;
  const ship = voice.reader === otherSeat(event.seat) ? `your ${event.ship}` : theShip(event.ship);
  return `${who} fired at ${event.cell} and sank ${ship}!`;
}

export function conclude({ winner }: Outcome, _view: BattleshipView, voice: Voice): string {
  if (voice.reader === null) return `${voice.subject(winner ?? 0)} has won!`;
  return winner === voice.reader ? "You have won!" : "You have lost!";
}

export function gridLines(title: string, grid: readonly string[], columns: number): string[] {
  const width = columns < 10 ? 2 : 3;
  const line = (label: string, cells: string[]): string => label + cells.map((cell) => cell.padStart(width)).join("");
  const numbers = Array.from({ length: columns }, (_, column) => String(column + 1));
  return [title, line(" ", numbers), ...grid.map((marks, row) => line(rowLetter(row), [...marks]))];
}

/** Side by side where a console has room, else one above the other. */
function arrange(left: string[], right: string[]): string[] {
  const widthOf = (lines: string[]): number => Math.max(...lines.map((line) => line.length));
  const indent = widthOf(left) + GUTTER;
  if (indent + widthOf(right) > CONSOLE_WIDTH) return [...left, "", ...right];
  return left.map((line, at) => line.padEnd(indent) + right[at]);
}

export function shipsAfloat(view: TargetView, owner: Seat): string {
  const ships = view.ships.filter(({ name }) => !view.sunk[otherSeat(owner)].includes(name));
  return ships.map(({ name, length }) => `${name} (${length})`).join(", ") || "none";
}

function standing(view: BattleshipView, near: Seat, voice: Voice): string[] {
  const afloat = (owner: Seat): string => `${voice.possessive(owner)} ships afloat: ${shipsAfloat(view, owner)}`;
  if (view.phase !== "placing") return [afloat(near), afloat(otherSeat(near))];
  if (view.seat === null || view.placed[view.seat]) return ["Firing starts when both fleets are placed."];
  const ships = view.ships.map(({ name, length }) => `${name} (${length})`).join(", ");
  const apart = view.rules.touching ? "" : " Ships may not touch, even at a corner.";
  return [`You have ${counted(view.ships.length, "ship")} to place: ${ships}.${apart}`, HOW_TO_PLACE];
}

export function render(view: BattleshipView, voice: Voice): string {
  const near = view.seat ?? 0;
  const own = gridLines(`${voice.possessive(near)} fleet`, view.own, view.rules.columns);
  const target = gridLines(`${voice.possessive(otherSeat(near))} fleet`, view.target, view.rules.columns);
  return [...arrange(own, target), LEGEND, ...standing(view, near, voice)].join("\n");
}
