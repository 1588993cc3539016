import type { JSX } from "preact";
import {
  available,
  isLegal,
  type Move,
  type Position,
  smallestTake,
  touches,
} from "../../../core/games/nim/position.ts";
import { describeTake } from "../../../core/games/nim/text.ts";
import { moveFocus } from "./keyboard.ts";

/** A place on the board. Unlike a move, it stays under a resting pointer while the pile shrinks. */
export interface Spot {
  from: Move["from"];
  slot: number;
  slots: number;
}

/** What every pile needs to draw itself and be played. */
export interface Table {
  position: Position;
  /** The viewer has a seat in a game that is not over. */
  seated: boolean;
  ready: boolean;
  aimed: Move | null;
  hinted: Move | null;
  leaving: Move | null;
  focused: Spot | null;
  onPoint(spot: Spot | null): void;
  onFocus(spot: Spot | null): void;
  onTake(move: Move): void;
}

/** A pile larger than its slots fills them all. */
function filledSlots(position: Position, from: Move["from"], slots: number): number {
  return Math.min(slots, Number(available(position, from)));
}

/** Choosing a ball takes it and every one after it. */
export function moveAt(position: Position, { from, slot, slots }: Spot): Move | null {
  const move = { from, count: BigInt(filledSlots(position, from, slots) - slot) };
  return isLegal(position, move) ? move : null;
}

interface SlotsProps {
  table: Table;
  from: Move["from"];
  slots: number;
  place?(slot: number): Record<string, number>;
}

export function Slots({ table, from, slots, place }: SlotsProps): JSX.Element {
  const { position, seated, ready, aimed, hinted, leaving, focused } = table;
  const filled = filledSlots(position, from, slots);
  const reach = (move: Move | null): number =>
    move && (from === "both" ? move.from === from : touches(move, from)) ? Number(move.count) : 0;
  const left = from === "both" ? 0 : reach(leaving);
  const filledBefore = Math.min(slots, filled + left);
  const tabStop =
    focused?.from === from && moveAt(position, focused) ? focused.slot : filled - Number(smallestTake(position));
  return (
    <>
      {Array.from({ length: slots }, (_, slot) => {
        const spot = { from, slot, slots };
        const move = seated ? moveAt(position, spot) : null;
        const full = slot < filled;
        return (
          <span
            key={slot}
            class="nim-slot"
            style={place?.(slot)}
            data-full={full}
            data-aimed={full && slot >= filled - reach(aimed)}
            data-hinted={full && slot >= filled - reach(hinted)}
            data-leaving={slot < filledBefore && slot >= filledBefore - left}
          >
            <i class="nim-ball" />
            {move && (
              <button
                type="button"
                class="nim-grip"
                tabIndex={slot === tabStop ? 0 : -1}
                aria-label={`Take ${describeTake(move, position)}`}
                aria-disabled={!ready}
                onPointerEnter={() => table.onPoint(spot)}
                onPointerLeave={() => table.onPoint(null)}
                onFocus={(event) => table.onFocus(event.currentTarget.matches(":focus-visible") ? spot : null)}
                onBlur={() => table.onFocus(null)}
                onKeyDown={moveFocus}
                onClick={() => table.onTake(move)}
              >
                <span>{String(move.count)}</span>
              </button>
            )}
          </span>
        );
      })}
    </>
  );
}
