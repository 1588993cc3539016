/** Placing a fleet by hand, a ship at a time or all on one line. */

import type { Match } from "../../../core/contract/match.ts";
import { fleetFault, formatFleet, shipCells, shipNames, theShip } from "../../../core/games/battleship/fleet.ts";
import { parseMove } from "../../../core/games/battleship/notation.ts";
import { start } from "../../../core/games/battleship/rules.ts";
import type { BattleshipOptions, BattleshipView, Placement } from "../../../core/games/battleship/schemas.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { type Terminal, wordOf } from "../terminal.ts";
import { CHART_HIGHLIGHTS, drawChart } from "./chart.ts";

export function mustPlace({ view, seat, status }: Match): boolean {
  const { phase, placed } = view as unknown as BattleshipView;
  return status === "playing" && phase === "placing" && seat !== null && !placed[seat];
}

/** What is wrong with the ships so far. Faults come in fleet order, so stand-ins for the rest hide none. */
function faultSoFar(rules: BattleshipOptions, fleet: readonly Placement[]): string | null {
  const standIns = rules.ships.slice(fleet.length).map((): Placement => ({ row: 0, column: 0, direction: "across" }));
  const fault = fleetFault(rules, [...fleet, ...standIns]);
  return fault?.ships.every((ship) => ship < fleet.length) ? fault.text : null;
}

function preview(rules: BattleshipOptions, fleet: readonly Placement[]): string {
  const cells = fleet.flatMap((placement, ship) => shipCells(placement, rules.ships[ship] ?? 0));
  const chart = drawChart(rules, rules.columns < 10 ? 2 : 3, (row, column) =>
    cells.some((cell) => cell.row === row && cell.column === column) ? "*" : ".",
  );
  const next = theShip(shipNames(rules.ships)[fleet.length] ?? "");
  return `${chart}\nNext is ${next}, ${rules.ships[fleet.length]} long. "undo" takes a ship back, and "random" starts over at random.`;
}

export function placer(terminal: Terminal): (line: string, match: Match) => string | null {
  let draft: Placement[] = [];
  return (line, match) => {
    if (!mustPlace(match)) return line;
    const { rules } = match.view as unknown as BattleshipView;
    if (wordOf(line) === "undo") draft.pop();
    else {
      const move = parseMove(line, start(rules), draft.length);
      if (isRefusal(move)) {
        terminal.object(move.refused);
        return null;
      }
      if (move.type !== "place" || move.fleet === "random") return line;
      const fleet = move.fleet.length >= rules.ships.length ? move.fleet : [...draft, ...move.fleet];
      const fault = faultSoFar(rules, fleet);
      if (fault) {
        terminal.object(fault);
        return null;
      }
      if (fleet.length === rules.ships.length) return formatFleet(fleet);
      draft = fleet;
    }
    terminal.say(preview(rules, draft), CHART_HIGHLIGHTS);
    return null;
  };
}
