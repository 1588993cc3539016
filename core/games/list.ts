import { battleship } from "./battleship/index.ts";
import { craps } from "./craps/index.ts";
import { crapsTable } from "./craps-table/index.ts";
import type { Game } from "./game.ts";
import { nim } from "./nim/index.ts";

export const GAMES: readonly Game[] = [craps, crapsTable, nim, battleship];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
