import type { GameEvent, Outcome, Seat } from "../games/game.ts";
import type { Ending } from "./ending.ts";

export const RECORD_FORMAT = 1;

export interface RecordedMove {
  seat: Seat;
  move: string;
  clientSeed: string;
  /** The server's claims. A record may leave out the list, or any fact in it. */
  events?: Partial<GameEvent>[];
}

export interface MatchRecord {
  format: number;
  game: string;
  options: Record<string, unknown>;
  commitment: string;
  seed: string;
  moves: RecordedMove[];
  /** Present when something other than the rules ended the match. */
  ending?: Ending;
  result?: (Partial<Outcome> & { text?: string }) | null;
}
