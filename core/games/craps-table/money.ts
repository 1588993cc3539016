import { groupDigits } from "../../input/number.ts";
import { CENTS } from "./house.ts";

/** Cents as chips for a reader, to the nearest cent: "1,000", "2.50", "-12". */
export function chips(cents: number): string {
  const size = Math.round(Math.abs(cents));
  const fraction = size % CENTS === 0 ? "" : `.${String(size % CENTS).padStart(2, "0")}`;
  return `${cents < 0 && size > 0 ? "-" : ""}${groupDigits(Math.floor(size / CENTS))}${fraction}`;
}

/** As `chips`, with a plus sign on a gain. */
export function signedChips(cents: number): string {
  return `${Math.round(cents) > 0 ? "+" : ""}${chips(cents)}`;
}
