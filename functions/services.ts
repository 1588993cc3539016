import type { Database } from "../db/connection.ts";

/** What a match's channel needs to know of a change. */
export interface Notice {
  id: string;
  version: number;
  /** When it should wake to settle the clock. */
  deadline: number | null;
}

/** Each tells whoever is watching. None waits or fails. */
export interface Tell {
  match(notice: Notice): void;
  /** This also has the tournament take its next step, if one is due. */
  tournament(id: string): void;
  players(ids: readonly string[]): void;
}

export interface Services {
  db: Database;
  now(): number;
  tell: Tell;
}

export function telling(services: Services, instead: Partial<Tell>): Services {
  return { ...services, tell: { ...services.tell, ...instead } };
}
