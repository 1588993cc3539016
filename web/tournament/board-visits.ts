/** The standings take an entrant to each board once, so that they can come back and look without being sent away. */
import { useState } from "preact/hooks";
import type { Match } from "../../core/contract/match.ts";

export const visitedBoards: Set<string> = new Set();

/** Notes the visit, and gives whether the player's match was still on when it began. */
export function useBoardVisit({ id, seat, status }: Match): boolean {
  return useState(() => {
    visitedBoards.add(id);
    return seat !== null && status === "playing";
  })[0];
}
