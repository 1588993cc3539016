import type { CrapsHint, CrapsView } from "./schemas.ts";

const COME_OUT_CHANCE: [number, number] = [244, 495];

/** Of the 36 throws of two dice. */
export function waysToRoll(sum: number): number {
  return 6 - Math.abs(sum - 7);
}

export function hint({ point }: CrapsView): CrapsHint {
  const [wins, outOf] = point === null ? COME_OUT_CHANCE : [waysToRoll(point), waysToRoll(point) + waysToRoll(7)];
  const why =
    point === null
      ? "Of 36 throws, 8 win at once, 4 lose at once and 24 set a point."
      : `Of 36 throws, ${wins} make your ${point} and 6 make a 7; the rest change nothing.`;
  const odds = `You win this game ${wins} times in ${outOf} (${((100 * wins) / outOf).toFixed(1)}%).`;
  return { move: "roll", text: `${why} ${odds}`, chance: [wins, outOf] };
}
