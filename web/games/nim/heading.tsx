import type { JSX } from "preact";
import { balls } from "../../../core/games/nim/amount.ts";
import { after, available, largestTake, type Move, type Position } from "../../../core/games/nim/position.ts";
import { describeGoal, describeRule, describeTake } from "../../../core/games/nim/text.ts";
import { SETUPS } from "../../../core/games/nim/variants.ts";
import type { Table } from "./slots.tsx";

/** Short enough for one line of a phone, so that pointing never moves the board. */
function preview(position: Position, move: Move): string {
  const left = available(position, move.from) - move.count;
  const take = `Take ${describeTake(move, position)}`;
  if (move.from === "both" || left >= 1000n) return `${take}.`;
  if (position.variant !== "fibonacci" || left === 0n) return `${take}, leaving ${left}.`;
  return `${take}; they may take ${largestTake(after(position, move), 0)} of ${left}.`;
}

interface HeadingProps {
  table: Table;
  /** Every pile is drawn ball for ball. Otherwise the board has the numbers, and this the variant's name. */
  counted: boolean;
  ended: boolean;
}

export function Heading({ table: { position, aimed }, counted, ended }: HeadingProps): JSX.Element {
  const total = position.piles.reduce((sum, pile) => sum + pile);
  const count = total === 0n ? "No balls left" : balls(total);
  const rule = ended ? "The game is over." : describeRule(position);
  return (
    <div class="nim-heading">
      <strong>{counted ? count : SETUPS[position.variant].name}</strong>
      <span data-misere={position.misere}>{describeGoal(position)}</span>
      <p data-aimed={aimed !== null}>{aimed ? preview(position, aimed) : rule}</p>
    </div>
  );
}
