/** A tournament in words, for the page and the terminal. */
import type { Tournament } from "../contract/tournament.ts";
import type { EntrantStatus } from "./course.ts";

export const STATUS_WORDS: Record<EntrantStatus, string> = {
  in: "",
  withdrawn: "withdrew",
  removed: "removed",
  absent: "absent",
  deleted: "left",
};

export function progressOf({ status, round, rounds, pairings }: Tournament): string {
  if (status === "open") return "About to start";
  if (status === "playing") return `Round ${round} of ${rounds}`;
  if (round === 0) return "Called off";
  return round < rounds || pairings.some(({ reason }) => reason === null)
    ? `Ended in round ${round} of ${rounds}`
    : "Final standings";
}
