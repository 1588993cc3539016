import { GAMES } from "../../../core/games/list.ts";
import { tidy } from "../../../core/input/text.ts";
import { battleshipConsole, battleshipSoloConsole } from "./battleship.ts";
import type { ConsoleGame } from "./console-game.ts";
import { crapsConsole } from "./craps.ts";
import { crapsTableConsole } from "./craps-table.ts";
import { nimConsole } from "./nim.ts";
import { plainConsole } from "./plain.ts";

const CUSTOM_CONSOLES: readonly ConsoleGame[] = [
  crapsConsole,
  crapsTableConsole,
  nimConsole,
  battleshipConsole,
  battleshipSoloConsole,
];

/** A new game can be played here at once, in its own notation. */
export const CONSOLE_GAMES: readonly ConsoleGame[] = GAMES.map(
  (game) => CUSTOM_CONSOLES.find((each) => each.game === game) ?? plainConsole(game),
);

export function findConsoleGame(id: string): ConsoleGame | undefined {
  return CONSOLE_GAMES.find(({ game }) => game.id === id);
}

/** As people type it: "Craps table". */
export function gameNamed(word: string): ConsoleGame | undefined {
  return findConsoleGame(tidy(word).replace(/[ _]/g, "-"));
}
