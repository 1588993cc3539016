import type { Random } from "../../fair/random.ts";
import type { NimOptions } from "./schemas.ts";

/** Large enough that luck seldom beats a perfect player, and small enough that a plain search can solve it. */
export function drawPiles(options: NimOptions, random: Random): NimOptions {
  const between = (least: number, most: number): number => least + random.below(most - least + 1);
  const several = (count: number, least: number, most: number): number[] =>
    Array.from({ length: count }, () => between(least, most));
  const drawn = {
    basket: (): number[] => [between(16, 60)],
    heaps: (): number[] => several(between(3, 4), 1, 12),
    subtraction: (): number[] => [between(16, 60) + Math.max(...(options.takes ?? []))],
    fibonacci: (): number[] => [between(16, 60)],
    wythoff: (): number[] => several(2, 5, 30),
  }[options.variant]();
  return { ...options, piles: drawn.map(String) };
}
