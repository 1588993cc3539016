import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatMove, parseMove } from "../../../core/games/nim/notation.ts";
import { isLegal, isOver, type Move } from "../../../core/games/nim/position.ts";
import type { NimEvent, NimHint, NimOptions, NimView } from "../../../core/games/nim/schemas.ts";
import { isRefusal } from "../../../core/refusal.ts";
import type { BoardProps } from "../../match/board.ts";
import { Basket, basketSlots } from "./basket.tsx";
import { fixedTakes, TakeButtons, TakeForm } from "./controls.tsx";
import { Dish } from "./dish.tsx";
import { fly } from "./flight.ts";
import { Heading } from "./heading.tsx";
import { useKeptFocus } from "./keyboard.ts";
import { HintPicture } from "./pictures/hint-picture.tsx";
import { Rows, rowSlots } from "./rows.tsx";
import { moveAt, type Spot, type Table } from "./slots.tsx";
import { moveOf, usePlayback } from "./use-playback.ts";

export function Board(props: BoardProps<NimOptions, NimView, NimEvent, NimHint>): JSX.Element {
  const { options, view, events, version, seat, names, over, canMove, busy, send, error, hint, replay } = props;
  const board = useRef<HTMLElement>(null);
  const { position, shown, fresh, waiting } = usePlayback(view, events, version);
  const [pointed, setPointed] = useState<Spot | null>(null);
  const [focused, setFocused] = useState<Spot | null>(null);
  const [offered, setOffered] = useState<Move | null>(null);
  const [sent, setSent] = useState<{ version: number; move: Move } | null>(null);

  useKeptFocus(board);
  useLayoutEffect(() => {
    if (fresh && board.current) fly(board.current, fresh.seat);
  }, [version, shown.length]);

  const ended = (over && !waiting) || isOver(position);
  const ready = canMove && !busy && !waiting;
  const advised = hint?.move && !waiting ? parseMove(hint.move, view) : null;
  const hinted = isRefusal(advised) ? null : advised;
  const considered =
    (pointed && moveAt(position, pointed)) ??
    (offered && isLegal(position, offered) ? offered : null) ??
    (focused && moveAt(position, focused));
  const table: Table = {
    position,
    seated: seat !== null && !ended && !replay,
    ready,
    aimed: ready ? considered : busy && sent?.version === version ? sent.move : null,
    hinted,
    leaving: fresh && moveOf(fresh),
    focused,
    onPoint: setPointed,
    onFocus: (spot) => {
      setFocused(spot);
      if (spot) setPointed(null);
    },
    onTake: (move) => {
      if (!ready) return;
      setSent({ version, move });
      setPointed(null);
      send(formatMove(move, view));
    },
  };

  const opening = options.piles.map(BigInt);
  const [first = 0n] = opening;
  const inBasket = view.variant === "basket";
  const sizes = inBasket ? [basketSlots(first)] : rowSlots(opening);
  const fits = (piles: readonly bigint[]): boolean => piles.every((pile, index) => pile <= (sizes[index] ?? 0));
  const typed = table.seated && !fits(position.piles);
  return (
    <section class="nim" ref={board} tabIndex={-1} aria-label="Nim board">
      <div class="nim-table" data-basket={inBasket}>
        <Heading table={table} counted={fits(opening)} ended={ended} />
        {inBasket ? <Basket table={table} opening={first} /> : <Rows table={table} sizes={sizes} />}
        <div class="nim-dishes">
          {(seat === 1 ? [1, 0] : [0, 1]).map((owner) => (
            <Dish
              key={owner}
              seat={owner}
              name={names[owner] ?? ""}
              took={shown.findLast((event) => event.seat === owner)}
              landing={fresh?.seat === owner}
            />
          ))}
        </div>
        {table.seated && fixedTakes(position).length > 0 && <TakeButtons table={table} onAim={setOffered} />}
        {typed && <TakeForm table={table} send={send} error={error} />}
        {error && !typed && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
      </div>
      {hint?.picture && hinted && (
        <HintPicture picture={hint.picture} position={position} move={hint.winning ? hinted : null} />
      )}
    </section>
  );
}
