import { craps } from "./craps/index.ts";
import type { Game } from "./game.ts";

export const GAMES: readonly Game[] = [craps];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
