import type { Game } from "../../../core/games/game.ts";
import { quote } from "../../../core/input/text.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";
import type { ConsoleGame, Flags, Options } from "./console-game.ts";

/** For a game that takes at most one number, which is the option `field`. */
export function oneNumber(field: string): ConsoleGame["options"] {
  return ([number, surplus]: string[], flags: Flags, preset: Options): Options | Refusal => {
    if (surplus !== undefined) return refuse(`${quote(surplus)} is one argument too many.`);
    if (number !== undefined && field in flags) return refuse(`Give the ${field} once.`);
    return { ...preset, ...flags, ...(number !== undefined && { [field]: number }) };
  };
}

export function plainConsole(game: Game): ConsoleGame {
  return {
    game,
    usage: ["[PRESET]", game.name],
    flags: [],
    highlights: [],
    options: ([word], _flags, preset) => (word === undefined ? preset : refuse(`${quote(word)} is not a preset.`)),
    rules: () => "",
    advice: game.notation,
    prompt: () => "Your move> ",
  };
}
