import { describeIssues, oneOf } from "../../core/input/schema.ts";
import { tidy } from "../../core/input/text.ts";
import { isRefusal, refuse } from "../../core/refusal.ts";
import type { Given } from "../given.ts";
import type { ConsoleGame, Options } from "./games/console-game.ts";

/** A game's options, from its words, flags and preset. They are checked, but defaults are not filled in. */
export function readGameOptions(consoleGame: ConsoleGame, words: string[], given: Given): Options {
  const { game, flags } = consoleGame;
  // A preset may be named without its flag, unless the word means something to the game, as a Nim variant does.
  const own = given.optionsFrom(flags);
  const ids = game.presets.map(({ id }) => id);
  const plain = consoleGame.options(words, own, {});
  const isBare =
    ids.includes(tidy(words[0] ?? "")) &&
    (isRefusal(plain) || !game.options.safeParse(plain).success) &&
    words.length === 1;
  const flagged = given.flag("preset", oneOf(ids));
  const bare = isBare && !flagged ? tidy(words[0] ?? "") : null;
  const options = given.sure(
    consoleGame.options(bare ? [] : words, own, game.presets.find(({ id }) => id === (flagged ?? bare))?.options ?? {}),
  );
  const { error } = game.options.safeParse(options);
  if (error) given.sure(refuse(describeIssues(error)));
  return options;
}
