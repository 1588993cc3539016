/** A tournament as a value. Entrants are known by their places in the line-up, which is drawn at the start. */
import type { Seat } from "../games/game.ts";
import { verdictFor } from "../match/ending.ts";
import type { Pairing } from "./pairing.ts";

export const FORMATS = ["round-robin", "swiss"] as const;
export type Format = (typeof FORMATS)[number];

export const TOURNAMENT_STATUSES = ["open", "playing", "finished"] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export const ENTRANT_STATUSES = ["in", "withdrawn", "removed", "absent", "deleted"] as const;
export type EntrantStatus = (typeof ENTRANT_STATUSES)[number];

/** The reason on a board that had no match, as one of its entrants or both had left. */
export const FORFEIT = "forfeit";

/** A list, as SQLite's json_patch would drop a null from an object. */
export type BoardResult = readonly [winner: Seat | null, reason: string, plies: number];

/** One game of a round, on every board at once. A round has a stage for each of the games that a pairing plays. */
export interface Stage {
  /** Each in the order of its seats. */
  boards: Pairing[];
  bye: number | null;
  /** By board. */
  results: Record<number, BoardResult>;
}

export interface Shape {
  format: Format;
  rounds: number;
  gamesEach: number;
}

export interface Course extends Shape {
  /** By place. */
  statuses: readonly EntrantStatus[];
  stages: readonly Stage[];
}

/** From 1, for a stage's index. It is 0 before the first. */
export function roundOf(stage: number, { gamesEach }: Pick<Shape, "gamesEach">): number {
  return Math.floor(stage / gamesEach) + 1;
}

export function unsettledBoards({ boards, results }: Stage): number[] {
  return [...boards.keys()].filter((board) => !results[board]);
}

/** A match that neither side turned up for is a draw to its players, but earns no points here. */
export function pointsFor(seat: Seat, { winner, reason }: { winner: Seat | null; reason: string }): number {
  const verdict = verdictFor(seat, { winner, reason });
  return verdict === "won" ? 1 : verdict === "drawn" && reason !== "abandoned" ? 0.5 : 0;
}
