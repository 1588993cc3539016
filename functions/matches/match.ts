import type { Portrait } from "../characters/character.ts";
import type { GameEvent, Level, Outcome, Seat } from "../games/game.ts";

export const STATUSES = ["waiting", "playing", "finished"] as const;
export type Status = (typeof STATUSES)[number];

/** Whom a match is against: the computer at a level, a person, or only the dice. */
export type Opposition = Level | "friend" | "house";

export type SeatHolder =
  { kind: "player"; name: string; avatar?: Portrait } | { kind: "computer"; level: Level } | { kind: "open" };

export interface Result extends Outcome {
  text: string;
}

/** A match in a list. */
export interface MatchSummary {
  id: string;
  game: string;
  options: Record<string, unknown>;
  status: Status;
  version: number;
  seat: Seat | null;
  toMove: Seat[];
  seats: SeatHolder[];
  result: Result | null;
  createdAt: string;
  updatedAt: string;
}

/** A match as one caller may see it. */
export interface Match extends MatchSummary {
  view: Record<string, unknown>;
  events: (GameEvent & { text: string })[];
  commitment: string;
  /** How many moves the record holds, which is also the next move's ply. */
  plies: number;
  secondsPerMove: number | null;
  /** Time left for the move in hand, so that a client needs no clock of the server's. */
  millisecondsLeft: number | null;
  invite?: string;
  rematchOf: string | null;
  rematchId: string | null;
}

export function isMyTurn({ seat, toMove }: Pick<MatchSummary, "seat" | "toMove">): boolean {
  return seat !== null && toMove.includes(seat);
}
