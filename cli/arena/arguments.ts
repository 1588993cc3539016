/** The command line, checked in full before any bot is started. */
import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import * as z from "zod";
import { gauntlet, roundRobin } from "../../core/competition/pairing.ts";
import type { Game } from "../../core/games/game.ts";
import { orIssue, wholeNumber } from "../../core/input/schema.ts";
import { quote, tidy } from "../../core/input/text.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { CommandError } from "../command-error.ts";
import { helpFor, readCommandLine, usageError } from "../command-line.ts";
import { Given } from "../given.ts";
import { readGameOptions } from "../play/game-options.ts";
import type { ConsoleGame, Options } from "../play/games/console-game.ts";
import { CONSOLE_GAMES, gameNamed } from "../play/games/list.ts";
import { type Found, findBots, looksLikeBot } from "./entrants.ts";
import { distinctNames, slugsOf } from "./names.ts";
import type { Entrant, Plan } from "./plan.ts";
import { ARENA_FLAGS, ARENA_SYNTAX, DEFAULT_GAMES, GAME_CHOICES, gameFlagsOf, syntaxOf } from "./syntax.ts";

const MOST = { games: 1_000_000, jobs: 256, entrants: 500, seconds: 3600 };
/** Too many for a bot to try them all. */
const FRESH_SEEDS = 2 ** 48 - 1;

export interface Request {
  plan: Plan;
  skipped: string[];
  format: "table" | "json" | "csv";
}

function readSeconds(typed: string): number | Refusal {
  const [, amount = "", unit] = /^(\d*\.?\d+|\d+,\d\d?) ?(ms|s|secs?|seconds?)?$/.exec(tidy(typed)) ?? [];
  const seconds = Number(amount.replace(",", ".")) / (unit === "ms" ? 1000 : 1);
  if (seconds >= 0.001 && seconds <= MOST.seconds) return seconds;
  return refuse(`${quote(typed)} will not do. Give the seconds from 0.001 to ${MOST.seconds}, such as 0.5.`);
}

function entrantsOf(game: Game, own: readonly Found[], references: readonly Found[], given: Given): Entrant[] {
  const count = own.flatMap((found) => found.candidates).length;
  const candidates = [...own, ...references].flatMap((found) => found.candidates);
  if (count === 0) given.sure(refuse("No bot is named."));
  if (candidates.length < game.seats)
    given.sure(refuse(`${game.name} needs two bots. Name another${game.opponent ? ", such as medium" : ""}.`));
  if (candidates.length > MOST.entrants)
    given.sure(refuse(`That is ${candidates.length} entrants, and the most is ${MOST.entrants}.`));
  const level = candidates.find(({ plays }) => typeof plays === "string");
  if (level && !game.opponent) given.sure(refuse(`The computer does not play ${game.name}, so ${level.plays} cannot.`));
  const names = distinctNames(candidates.map((candidate) => candidate.names));
  const slugs = slugsOf(names);
  return candidates.map(({ plays }, at) => ({
    name: names[at] as string,
    slug: slugs[at] as string,
    reference: at >= count,
    plays,
  }));
}

function pairingsOf(game: Game, entrants: readonly Entrant[]): Plan["pairings"] {
  if (game.seats === 1) return entrants.map((_, at) => [at]);
  const places = (isReference: boolean): number[] =>
    entrants.flatMap(({ reference }, at) => (reference === isReference ? [at] : []));
  return places(true).length > 0 ? gauntlet(places(false), places(true)) : roundRobin(entrants.length).flat();
}

function optionsFrom(consoleGame: ConsoleGame, words: string[], given: Given): Options {
  try {
    return readGameOptions({ ...consoleGame, flags: gameFlagsOf(consoleGame) }, words, given);
  } catch (error) {
    // A word that the game cannot use is most often a bot's name without its ending.
    const stray = words.findLast(
      (word) => /^\p{L}/u.test(word) && !consoleGame.game.presets.some(({ id }) => id === word),
    );
    if (stray === undefined || !(error instanceof CommandError)) throw error;
    const doubt = `There is no bot ${quote(stray)} here, so it was read as an option of the game.`;
    throw new CommandError(`${doubt} ${error.message}`, error.exitCode);
  }
}

/** The request, or the help that was asked for. */
export function readArguments(args: string[]): Request | string {
  const guessed = args.map(gameNamed).find(Boolean);
  const rough = guessed ? syntaxOf(guessed) : ARENA_SYNTAX;
  // Other games' flags are read too, to say that they do not apply.
  const flags = [...CONSOLE_GAMES, ...(guessed ? [guessed] : [])].flatMap(gameFlagsOf).concat(ARENA_FLAGS);
  const everyFlag = [...new Map(flags.map((flag) => [flag.name, flag])).values()];
  const line = readCommandLine(args, { ...ARENA_SYNTAX, flags: { Options: everyFlag } }, rough);
  const [first = "", ...words] = line.words;
  if (line.wantsHelp || first === "help") return helpFor(rough);

  const consoleGame = gameNamed(first);
  if (!consoleGame) {
    const cause = first === "" ? "The game is missing" : `There is no game ${quote(first)}`;
    throw usageError(`${cause}. Choose ${GAME_CHOICES}.`, ARENA_SYNTAX);
  }
  const { game } = consoleGame;
  const given = new Given(line.flags, syntaxOf(consoleGame));
  given.allowOnly([...ARENA_FLAGS, ...gameFlagsOf(consoleGame)], game.id);
  const { json, csv, out } = line.flags;
  if (json && csv) given.sure(refuse("Choose --json or --csv, not both."));
  if (out === "") given.sure(refuse("--out: Name a folder."));

  const options = optionsFrom(
    consoleGame,
    words.filter((word) => !looksLikeBot(word)),
    given,
  );
  const find = (word: string): Found => given.sure(findBots(word));
  const [own, references] = [words.filter(looksLikeBot).map(find), (line.repeated.against ?? []).map(find)];
  const entrants = entrantsOf(game, own, references, given);
  const plan: Plan = {
    game: game.id,
    options: game.options.parse(options) as Options,
    drawsOpenings: game.opening !== undefined && options[game.opening.option] === undefined,
    entrants,
    pairings: pairingsOf(game, entrants),
    games: given.flag("games", wholeNumber(1, MOST.games)) ?? DEFAULT_GAMES,
    seed: given.flag("seed", wholeNumber(0, Number.MAX_SAFE_INTEGER)) ?? randomInt(FRESH_SEEDS),
    seconds: given.flag("seconds", z.string().transform(orIssue(readSeconds))) ?? 1,
    jobs: given.flag("jobs", wholeNumber(1, MOST.jobs)) ?? availableParallelism(),
    out: typeof out === "string" ? out : null,
  };
  const skipped = [...own, ...references].flatMap((found) => found.skipped);
  return { plan, skipped, format: json ? "json" : csv ? "csv" : "table" };
}
