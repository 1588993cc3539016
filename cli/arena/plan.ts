/** A contest, as the command line settled it. It is plain JSON, as each job gets a copy. */
import type { Pairing } from "../../core/competition/pairing.ts";
import type { Level } from "../../core/games/game.ts";

export interface Launch {
  /** With no `args`, a line for the shell. */
  command: string;
  args?: string[];
  cwd?: string;
}

export interface Entrant {
  name: string;
  /** Its name as it may stand in a file's. No other entrant has it, in any letter case. */
  slug: string;
  /** Named by --against. */
  reference: boolean;
  plays: Level | Launch;
}

export interface Plan {
  game: string;
  /** In canonical form. */
  options: Record<string, unknown>;
  /** Each pair of games has a start of its own. */
  drawsOpenings: boolean;
  entrants: Entrant[];
  /** For a game of one seat, each entrant alone. */
  pairings: (Pairing | readonly [number])[];
  games: number;
  seed: number;
  seconds: number;
  jobs: number;
  out: string | null;
}
