import { LEVELS } from "../../core/games/game.ts";
import { listOf } from "../../core/input/text.ts";
import type { Flag, Syntax } from "../command-line.ts";
import type { ConsoleGame } from "../play/games/console-game.ts";
import { CONSOLE_GAMES } from "../play/games/list.ts";
import { PRESET_FLAG } from "../play/syntax.ts";
import { STARTING_SECONDS } from "./faults.ts";

export const DEFAULT_GAMES = 100;
const NO_SANDBOX = "The arena is no sandbox: a bot can do all that you can. docs/contests.md shows how to wrap one.";

const CONTEST_FLAGS: readonly Flag[] = [
  { name: "games", value: "N", help: `For each pairing, or each entrant if it plays alone (${DEFAULT_GAMES})` },
  { name: "against", value: "BOT", help: "Everyone plays only this one. It may be repeated" },
  { name: "seed", value: "N", help: "The same seed gives the same luck (a new one each run)" },
  { name: "seconds", value: "S", help: `For each move (1). A process has ${STARTING_SECONDS} more for its first` },
  { name: "jobs", value: "N", help: "Matches at once (one for each core)" },
];

const OUTPUT_FLAGS: readonly Flag[] = [
  { name: "json", help: "Print the whole report" },
  { name: "csv", help: "Print a row for each entrant" },
  { name: "out", value: "DIR", help: "Also write report.html, the results, records and logs there" },
];

export const ARENA_FLAGS: readonly Flag[] = [...CONTEST_FLAGS, ...OUTPUT_FLAGS, PRESET_FLAG];

export const GAME_CHOICES = listOf(
  CONSOLE_GAMES.map(({ game }) => game.id),
  "or",
);

const BOT_WORDS: Syntax["words"] = [
  ["BOT", `${listOf(LEVELS, "or")}; a .py, .js, .java, .jar or executable file; a folder of them; or NAME=COMMAND`],
];

export const ARENA_SYNTAX: Syntax = {
  usage: "arena GAME BOT... [options]",
  about: `Plays programs against each other, offline, and ranks them.\n${NO_SANDBOX}`,
  words: [
    ["GAME", GAME_CHOICES],
    ...BOT_WORDS,
    ["new NAME", "Write a bot to start from, with --language python, javascript or java"],
  ],
  flags: { Contest: CONTEST_FLAGS, Output: OUTPUT_FLAGS },
  footer: `Example: parlour arena battleship ada.py medium\n"parlour arena GAME --help" gives a game's own options.`,
};

/** Without --place, which is for a person, and any flag whose name the arena uses. */
export function gameFlagsOf({ flags }: ConsoleGame): Flag[] {
  return flags.filter(({ name }) => name !== "place" && !ARENA_FLAGS.some((flag) => flag.name === name));
}

export function syntaxOf(consoleGame: ConsoleGame): Syntax {
  const { game, usage } = consoleGame;
  const presets = {
    ...PRESET_FLAG,
    help: listOf(
      game.presets.map(({ id }) => id),
      "or",
    ),
  };
  return {
    usage: `arena ${game.id} ${usage[0]} BOT... [options]`,
    about: ARENA_SYNTAX.about,
    words: BOT_WORDS,
    flags: { [game.name]: [...gameFlagsOf(consoleGame), presets], ...ARENA_SYNTAX.flags },
  };
}
