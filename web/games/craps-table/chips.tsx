import type { JSX } from "preact";
import { CENTS } from "../../../core/games/craps-table/house.ts";
import { chips } from "../../../core/games/craps-table/money.ts";
import { DENOMINATIONS } from "./tools.ts";

const TALLEST_STACK = 5;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Short enough for a chip: "12", "2.50", "1.25K". */
export function shortChips(cents: number): string {
  return Math.abs(cents) < 1000 * CENTS ? chips(cents) : COMPACT.format(cents / CENTS);
}

/** The fewest chips that make the amount, largest at the bottom, as far as a stack shows them. */
function chipsIn(cents: number): number[] {
  const stack: number[] = [];
  for (let rest = cents / CENTS; rest > 0 && stack.length < TALLEST_STACK; ) {
    const chip = DENOMINATIONS.findLast((value) => value <= rest) ?? 1;
    stack.push(chip);
    rest -= chip;
  }
  return stack;
}

export function Stack({ amount }: { amount: number }): JSX.Element {
  const stack = chipsIn(amount);
  return (
    <span class="casino-stack" style={{ "--height": stack.length - 1 }}>
      {stack.map((chip, level) => (
        <i key={level} data-colour={DENOMINATIONS.indexOf(chip) % 7} style={{ "--level": level }} />
      ))}
      <b>{shortChips(amount)}</b>
    </span>
  );
}
