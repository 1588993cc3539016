import type { JSX } from "preact";
import { spell } from "../../../core/games/nim/amount.ts";
import { groupDigits } from "../../../core/input/number.ts";
import { Grouped } from "./grouped.tsx";

/** A googol is shown whole; much more folds away. */
const OPEN_DIGITS = 120;

/** A pile too big to draw. */
export function BigNumber({ pile }: { pile: bigint }): JSX.Element {
  const digits = String(pile);
  const number = (
    <p class="nim-number" data-long={digits.length > 15}>
      <Grouped text={groupDigits(digits)} />
    </p>
  );
  if (digits.length <= OPEN_DIGITS) return number;
  return (
    <details class="nim-folded">
      <summary>{spell(digits)}</summary>
      {number}
    </details>
  );
}
