import { battleship } from "./battleship/index.ts";
import { battleshipSolo } from "./battleship-solo/index.ts";
import { craps } from "./craps/index.ts";
import { crapsTable } from "./craps-table/index.ts";
import type { Game } from "./game.ts";
import { nim } from "./nim/index.ts";

export const GAMES: readonly Game[] = [craps, crapsTable, nim, battleship, battleshipSolo];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

/** The game of a match that has been accepted already. */
export function gameOf(match: { game: string }): Game {
  const game = findGame(match.game);
  if (!game) throw new Error("A stored match names a game that is not listed.");
  return game;
}
