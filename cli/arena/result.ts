/** What is kept of a match, and how a game of one seat is marked. */
import type { Game, Score, Seat } from "../../core/games/game.ts";
import { printable } from "../../core/input/text.ts";
import type { Fault } from "./faults.ts";

const LONGEST_SHOWN = 200;
const STDERR_LINES = 20;
/** Frames of a stack trace that are Node's own, or of the line that starts a Python bot. */
const NOT_THE_BOTS = /^ +at .*\bnode:|^ +File "<string>", line 1,|^Node\.js v|^\s*$/;

/** Enough to make a fault happen again. */
export interface Evidence extends Pick<Fault, "text" | "wanted" | "printed"> {
  /** The line that the bot was answering. */
  turn: string;
  /** The end of its standard error. */
  stderr: string;
}

export interface Forfeit extends Pick<Fault, "kind" | "cause"> {
  seat: Seat;
  /** Only with a series' first fault of each sort. */
  evidence?: Evidence;
}

export interface MatchResult {
  /** Seat 0's: 1, a half or 0. */
  points: number;
  /** For a game of one seat. */
  score: number;
  forfeit: Forfeit | null;
}

export function evidenceOf({ text, wanted, printed }: Fault, turn: string, stderr: string): Evidence {
  const shown = (line: string): string => printable(line.replaceAll("\t", "    ").slice(0, LONGEST_SHOWN));
  const lines = stderr.split(/\r?\n/).filter((line) => !NOT_THE_BOTS.test(line));
  return { text, wanted, printed: shown(printed), turn, stderr: lines.slice(-STDERR_LINES).map(shown).join("\n") };
}

export function scaleOf(game: Game): Pick<Score, "unit" | "better"> {
  return game.score ?? { unit: "points", better: "more" };
}

export function forfeitResult(game: Game, options: unknown, forfeit: Forfeit): MatchResult {
  const points = forfeit.seat;
  return { points, score: game.score?.worst(options) ?? points, forfeit };
}
