/** Whether luck alone could have put one entrant above another, at the 95% level. */
import { Average, Z } from "../statistics.ts";
import type { CrossTable } from "./standings.ts";

/**
 * A score test on their games with each other and with each opponent that they share, as Mantel and Haenszel pool them.
 * Overlapping Elo intervals would not do: those are wide for a clean sweep, however many games it took.
 */
export function pointsTooClose(table: CrossTable, one: number, other: number): boolean {
  const direct = table.between(one, other);
  let lead = direct.points - direct.played / 2;
  let variance = (direct.wins + direct.losses) / 4;
  for (let opponent = 0; opponent < table.size; opponent++) {
    const [first, second] = [table.between(one, opponent), table.between(other, opponent)];
    if (first.played === 0 || second.played === 0) continue;
    const played = first.played + second.played;
    const share = (first.points + second.points) / played;
    lead += first.points - first.played * share;
    variance += (first.played * second.played * share * (1 - share)) / (played - 1);
  }
  return Math.abs(lead) <= Z * Math.sqrt(variance);
}

/** Scores by game, with NaN for one not played. Each game had the same luck for both, so they are compared in pairs. */
export function scoresTooClose(one: Float64Array, other: Float64Array): boolean {
  const lead = new Average();
  one.forEach((score, game) => {
    const difference = score - (other[game] as number);
    if (!Number.isNaN(difference)) lead.add(difference);
  });
  const [low, high] = lead.estimate().interval ?? [0, 0];
  return low <= 0 && high >= 0;
}
