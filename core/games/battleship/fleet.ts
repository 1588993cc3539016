import { counted } from "../../input/text.ts";
import { type Cell, cellName, type Grid, gridRange, onGrid } from "./grid.ts";
import type { Placement } from "./schemas.ts";

export const MAX_SHIPS = 20;
export const CLASSIC_SHIPS: readonly number[] = [5, 4, 3, 3, 2];
const CLASSIC_NAMES: readonly string[] = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];

/** All that decides where ships may lie. */
export interface FleetRules extends Grid {
  /** Lengths, in fleet order. */
  ships: readonly number[];
  /** False keeps ships apart, corners too. */
  touching: boolean;
}

export interface FleetFault {
  /** The ships at fault, by their place in the fleet. */
  ships: number[];
  text: string;
}

export function shipNames(ships: readonly number[]): readonly string[] {
  const classic = ships.length === CLASSIC_SHIPS.length && ships.every((length, at) => length === CLASSIC_SHIPS[at]);
  return classic ? CLASSIC_NAMES : ships.map((_, ship) => `Ship ${ship + 1}`);
}

/** Within a sentence: "the Carrier", but "Ship 2". */
export function theShip(name: string): string {
  return CLASSIC_NAMES.includes(name) ? `the ${name}` : name;
}

/** The cell `steps` along from a ship's first. */
function along({ row, column, direction }: Placement, steps: number): Cell {
  return direction === "across" ? { row, column: column + steps } : { row: row + steps, column };
}

export function shipCells(placement: Placement, length: number): Cell[] {
  return Array.from({ length }, (_, steps) => along(placement, steps));
}

/** "A1 across" */
export function formatPlacement(placement: Placement): string {
  return `${cellName(placement)} ${placement.direction}`;
}

/** The move that places this fleet: "place A1 across, C3 down". */
export function formatFleet(fleet: readonly Placement[]): string {
  return `place ${fleet.map(formatPlacement).join(", ")}`;
}

/** The first thing wrong with a fleet, or null if it may be placed. */
export function fleetFault(rules: FleetRules, fleet: readonly Placement[]): FleetFault | null {
  const { ships } = rules;
  if (fleet.length !== ships.length) {
    const wanted = `The fleet has ${counted(ships.length, "ship")} (${ships.join(", ")} long)`;
    return {
      ships: [],
      text: `${wanted}, but you placed ${fleet.length}. Give each a cell and a direction, in order.`,
    };
  }
  const names = shipNames(ships);
  const sterns = fleet.map((placement, ship) => along(placement, (ships[ship] as number) - 1));
  const described = (ship: number): string =>
    `${theShip(names[ship] as string)} (${ships[ship]} long, ${formatPlacement(fleet[ship] as Placement)})`;
  const fault = (culprits: number[], text: string): FleetFault => ({
    ships: culprits,
    text: text.charAt(0).toUpperCase() + text.slice(1),
  });
  for (const [ship, bow] of fleet.entries()) {
    const stern = sterns[ship] as Cell;
    if (!onGrid(bow, rules) || !onGrid(stern, rules)) {
      return fault([ship], `${described(ship)} runs off the grid, which is ${gridRange(rules)}.`);
    }
    for (let other = 0; other < ship; other++) {
      const apart = distance(bow, stern, fleet[other] as Cell, sterns[other] as Cell);
      if (apart > (rules.touching ? 0 : 1)) continue;
      const [verb, rule] =
        apart <= 0 ? ["overlaps", "Ships cannot share a cell"] : ["touches", "Keep ships apart, corners too"];
      return fault([ship, other], `${described(ship)} ${verb} ${described(other)}. ${rule}.`);
    }
  }
  return null;
}

/** In king's moves between two ships: 1 if they touch, and less if they overlap. */
function distance(bow: Cell, stern: Cell, otherBow: Cell, otherStern: Cell): number {
  return Math.max(
    bow.row - otherStern.row,
    otherBow.row - stern.row,
    bow.column - otherStern.column,
    otherBow.column - stern.column,
  );
}
