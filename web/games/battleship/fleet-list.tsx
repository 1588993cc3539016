import type { JSX } from "preact";
import type { Ship } from "../../../core/games/battleship/schemas.ts";
import { Hull, UNIT } from "./hull.tsx";

/** A larger fleet's names are only numbers, so it shows lengths alone. */
const MOST_NAMED = 6;

interface FleetListProps {
  ships: readonly Ship[];
  sunk: readonly string[];
}

export function FleetList({ ships, sunk }: FleetListProps): JSX.Element {
  const named = ships.length <= MOST_NAMED;
  return (
    <ul class={named ? "bs-fleet bs-named" : "bs-fleet"} aria-label="Ships">
      {ships.map((ship) => {
        const down = sunk.includes(ship.name);
        const end = ship.length * UNIT;
        return (
          <li key={ship.name} data-sunk={down} style={{ "--length": ship.length }}>
            <svg viewBox={`0 0 ${end} ${UNIT}`} aria-hidden="true">
              <Hull ship={ship} />
              {down && <path class="bs-struck" d={`M${end / 2 - 4} 1l8 8m0-8l-8 8`} />}
            </svg>
            <span>
              <span class={named ? undefined : "visually-hidden"}>{ship.name.replace(/\d$/, "$&:")} </span>
              <b>{ship.length}</b>
            </span>
            <span class="visually-hidden"> long, {down ? "sunk" : "afloat"}</span>
          </li>
        );
      })}
    </ul>
  );
}
