import { shipCells } from "../../../core/games/battleship/fleet.ts";
import { type Cell, cellName } from "../../../core/games/battleship/grid.ts";
import type { Placement, Ship, Shot, TargetView } from "../../../core/games/battleship/schemas.ts";
import { otherSeat, type Seat } from "../../../core/games/game.ts";
import type { Salvo } from "./use-salvo.ts";

/** One seat's waters, as the board shows them at this moment. */
export interface Side {
  title: string;
  ships: readonly Ship[];
  /** Empty while the fleet is hidden. */
  hulls: { ship: Ship; placement: Placement }[];
  shots: Shot[];
  /** The cells whose shots have just landed. */
  fresh: string[];
  sunk: string[];
  /** Stands in for the last shot, before there is one. */
  waiting: string;
}

export function hullsOf(ships: readonly Ship[], fleet: readonly Placement[] | null): Side["hulls"] {
  return ships.flatMap((ship, index) => {
    const placement = fleet?.[index];
    return placement ? [{ ship, placement }] : [];
  });
}

export function sideOf(view: TargetView & { placed?: boolean[] }, owner: Seat, title: string, salvo: Salvo): Side {
  const gunner = otherSeat(owner);
  const cellsOf = (shots: Salvo["landed"]): string[] =>
    shots.filter(({ seat }) => seat === gunner).map(({ cell }) => cell);
  const inFlight = cellsOf(salvo.inFlight);
  const shots = view.shots[gunner].filter(({ cell }) => !inFlight.includes(cell));
  // A revealed fleet would give the ending away before the last shot has landed.
  const hidden = owner !== view.seat && view.phase === "over" && salvo.inFlight.length > 0;
  return {
    title,
    ships: view.ships,
    hulls: hullsOf(view.ships, hidden ? null : view.fleets[owner]),
    shots,
    fresh: cellsOf(salvo.landed),
    sunk: shots.flatMap(({ ship }) => ship ?? []),
    waiting: view.placed?.[owner] === false ? "Not placed yet" : "No shots yet",
  };
}

export function outcomeWords({ outcome, ship }: Shot): string {
  return ship === undefined ? outcome : `${ship} sunk`;
}

/** What is known of each cell, in words: "Cruiser, hit". Open water has none. */
export function describer({ hulls, shots }: Side): (cell: Cell) => string {
  const known = new Map<string, string[]>();
  for (const { ship, placement } of hulls) {
    for (const cell of shipCells(placement, ship.length)) known.set(cellName(cell), [ship.name]);
  }
  for (const shot of shots) {
    const ship = shot.ship === undefined ? (known.get(shot.cell) ?? []) : [];
    known.set(shot.cell, [...ship, outcomeWords(shot)]);
  }
  return (cell) => known.get(cellName(cell))?.join(", ") ?? "";
}
