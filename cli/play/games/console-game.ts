import type { Match } from "../../../core/contract/match.ts";
import type { Game, Hint } from "../../../core/games/game.ts";
import type { Refusal } from "../../../core/refusal.ts";
import type { Flag } from "../../command-line.ts";
import type { Flags } from "../../given.ts";
import type { Highlight } from "../../output.ts";
import type { Terminal } from "../terminal.ts";

export type Options = Record<string, unknown>;

/** What the terminal adds to a game. The rules, the notation and the board's text are the game's own. */
export interface ConsoleGame {
  game: Game;
  /** What may follow the game's name, and what it means. */
  usage: readonly [string, string];
  /** "max-take" sets the option maxTake. */
  flags: readonly Flag[];
  highlights: readonly Highlight[];
  /** The game's schema checks the values afterwards. `preset` is empty unless one was named. */
  options(words: string[], flags: Flags, preset: Options): Options | Refusal;
  /** Asks for what the command line left open. */
  complete?(terminal: Terminal, options: Options): Promise<Options>;
  rules(match: Match): string;
  /** Helps to begin, under the title. */
  advice: string;
  prompt(match: Match, interactive: boolean): string;
  /** The move that Enter alone makes. */
  onEnter?(interactive: boolean): string | null;
  /** A move that is made for the player, with what to tell them about it. */
  automatic?(match: Match, flags: Flags): { move: string; news: string } | null;
  /** Turns a line into a move, or deals with it here and gives null. One is made for each match. */
  interpreter?(terminal: Terminal): (line: string, match: Match) => string | null;
  /** Drawn under a hint's words. */
  picture?(hint: Hint, match: Match): string;
}
