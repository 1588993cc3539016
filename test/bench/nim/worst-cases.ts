import type { Random } from "../../../core/fair/random.ts";
import type { NimView } from "../../../core/games/nim/schemas.ts";

function piles(count: number, random: Random): string[] {
  const digits = (): string => Array.from({ length: 999 }, () => random.below(10)).join("");
  return Array.from({ length: count }, () => `${1 + random.below(9)}${digits()}`);
}

/** 1 + 3 + 8 + 21 + ...: every other Fibonacci number, the longest Zeckendorf sum that 1,000 digits allow. */
function longestSum(): string {
  let [smaller, larger] = [1n, 2n];
  while (smaller + larger < 10n ** 1000n) [smaller, larger] = [larger, smaller + larger];
  return String(larger - 1n);
}

/** Views are written out, not started through the game, so that a cold process stays cold. */
export const WORST_CASES: Record<string, (random: Random) => NimView> = {
  basket: (random) => ({ variant: "basket", piles: piles(1, random), misere: false, limit: "4" }),
  heaps: (random) => ({ variant: "heaps", piles: piles(10, random), misere: true }),
  "heaps, capped": (random) => ({ variant: "heaps", piles: piles(10, random), misere: true, limit: "999999999" }),
  // Of all 2,509 sets of takes, this one is the slowest to repeat.
  subtraction: (random) => ({
    variant: "subtraction",
    piles: piles(10, random),
    misere: true,
    takes: [3, 4, 8, 9, 10, 12],
  }),
  fibonacci: (random) => ({ variant: "fibonacci", piles: piles(1, random), misere: false, limit: "2" }),
  "fibonacci, longest sum": () => ({ variant: "fibonacci", piles: [longestSum()], misere: false, limit: "2" }),
  wythoff: (random) => ({ variant: "wythoff", piles: piles(2, random), misere: false }),
};
