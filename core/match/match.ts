import type { Portrait } from "../characters/character.ts";
import type { GameEvent, Level, Outcome, Seat } from "../games/game.ts";

export const STATUSES = ["waiting", "playing", "finished"] as const;
export type Status = (typeof STATUSES)[number];

export const REMATCH_STATUSES = ["offered", "accepted", "cancelled"] as const;

export interface Rematch {
  status: (typeof REMATCH_STATUSES)[number];
  /** While it is on offer: the seat, in the finished match, whose answer it waits for. */
  offeredTo: Seat | null;
}

/** Whom a match is against: the computer at a level, a person, or only the dice. */
export type Opposition = Level | "friend" | "house";

export type SeatHolder =
  | { kind: "player"; name: string; avatar?: Portrait; deleted?: true }
  | { kind: "computer"; level: Level }
  | { kind: "open" };

export interface Result extends Outcome {
  text: string;
}

/** A match in a list. */
export interface MatchSummary {
  id: string;
  game: string;
  options: Record<string, unknown>;
  terms: string;
  status: Status;
  version: number;
  seat: Seat | null;
  toMove: Seat[];
  seats: SeatHolder[];
  result: Result | null;
  secondsPerMove: number | null;
  rematchOf: string | null;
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
  /** Time left for the move in hand, so that a client needs no clock of the server's. */
  millisecondsLeft: number | null;
  invite?: string;
  rematchId: string | null;
  rematch: Rematch | null;
}

export function isMyTurn({ seat, toMove }: Pick<MatchSummary, "seat" | "toMove">): boolean {
  return seat !== null && toMove.includes(seat);
}

export function isAmongPeople({ seats }: Pick<MatchSummary, "seats">): boolean {
  return seats.length > 1 && seats.every(({ kind }) => kind !== "computer");
}

export function isRematchOffered({ rematch, seat }: Match): boolean {
  return seat !== null && rematch?.offeredTo === seat;
}

/** The id to open for a row of a player's list. An offer has no seat, and is answered from the match that it follows. */
export function idToOpen({ id, seat, rematchOf }: MatchSummary): string {
  return (seat === null && rematchOf) || id;
}

export function summarise(match: Match): MatchSummary {
  const { view, events, commitment, plies, millisecondsLeft, invite, rematchId, rematch, ...summary } = match;
  return summary;
}
