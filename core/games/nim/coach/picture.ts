import type { Hint } from "../../game.ts";

/** One pile with a capped take: `kept` balls set aside (1 in misère), full groups of `size`, and `spare` over. */
export interface Groups {
  kind: "groups";
  size: number;
  groups: string;
  spare: number;
  kept: number;
}

/** What each pile is worth, before and after the move. The binary digits of `sum` are the odd columns. */
export interface Columns {
  kind: "columns";
  values: string[];
  sum: string;
  after: string[];
}

/** One pile in a subtraction game: the sizes just below it, ending with its own, and which are safe to leave. */
export interface Ladder {
  kind: "ladder";
  rungs: { pile: string; safe: boolean }[];
  period: number;
}

/** The smallest terms of the pile's Zeckendorf sum, largest first, and how many larger ones are left out. */
export interface Zeckendorf {
  kind: "zeckendorf";
  terms: string[];
  omitted: number;
}

/** Some neighbouring safe pairs. `target` indexes the one to move to or, in a lost position, the one on the table. */
export interface Pairs {
  kind: "pairs";
  pairs: [string, string][];
  target: number;
}

export type Picture = Groups | Columns | Ladder | Zeckendorf | Pairs;

export interface Lesson {
  reason: string;
  picture: Picture;
}

export interface NimHint extends Hint {
  /** Whether the mover can force a win. */
  winning: boolean;
  /** Null once the game is over. */
  picture: Picture | null;
}
