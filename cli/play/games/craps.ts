import { craps } from "../../../core/games/craps/index.ts";
import type { ConsoleGame } from "./console-game.ts";
import { oneNumber } from "./plain.ts";

export const crapsConsole: ConsoleGame = {
  game: craps,
  usage: ["[GAMES]", "The plain dice game, three games by default"],
  flags: [{ name: "games", value: "N", help: "How many games, from 1 to 100" }],
  highlights: [
    [/^Game \d+$/, "bold"],
    [/^.* wins?!$/, "green"],
    [/^.* loses?\.$/, "red"],
    [/^(The point is|Next is) .*/, "dim"],
  ],
  options: oneNumber("games"),
  rules: () =>
    "On a game's first roll, 7 or 11 wins and 2, 3 or 12 loses. Any other sum is the point: roll it again before a 7.",
  advice: 'Press Enter, or type "roll".',
  prompt: () => "Roll> ",
  onEnter: () => "roll",
};
