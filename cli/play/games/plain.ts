import { entryFor } from "../../../core/contract/catalogue.ts";
import type { Game } from "../../../core/games/game.ts";
import { quote } from "../../../core/input/text.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";
import { type Flag, flagNameOf } from "../../command-line.ts";
import type { Flags } from "../../given.ts";
import type { ConsoleGame, Options } from "./console-game.ts";

/** For a game that takes at most one number, which is the option `field`. */
export function oneNumber(field: string): ConsoleGame["options"] {
  return ([number, surplus]: string[], flags: Flags, preset: Options): Options | Refusal => {
    if (surplus !== undefined) return refuse(`${quote(surplus)} is one argument too many.`);
    if (number !== undefined && field in flags) return refuse(`Give the ${field} once.`);
    return { ...preset, ...flags, ...(number !== undefined && { [field]: number }) };
  };
}

/** As much of an option's JSON Schema as a flag needs. */
interface OptionSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
}

/** A switch that is on by default is turned off by "no-". */
function flagFor(option: string, schema: OptionSchema): Flag {
  const name = flagNameOf(option);
  const help = schema.description ?? "";
  if (schema.type === "boolean") return { name: schema.default === true ? `no-${name}` : name, help };
  const value = schema.enum?.join("|") ?? (schema.type === "array" ? "A,B" : "VALUE");
  return { name, value, help: schema.default === undefined ? help : `${help} (${schema.default})`.trim() };
}

function optionFrom(flag: string, given: string | boolean, schemas: Record<string, OptionSchema>): [string, unknown] {
  const schema = schemas[flag];
  if (!schema) return [flag.replace(/^no(.)/, (_, initial: string) => initial.toLowerCase()), false];
  return [
    flag,
    schema.type === "array"
      ? String(given)
          .split(/[ ,;]+/)
          .filter(Boolean)
      : given,
  ];
}

/** For a game with no console of its own. Each of its options is a flag. */
export function plainConsole(game: Game): ConsoleGame {
  const schemas = (entryFor(game).options.properties ?? {}) as Record<string, OptionSchema>;
  return {
    game,
    usage: ["[PRESET]", game.name],
    flags: Object.entries(schemas).map(([option, schema]) => flagFor(option, schema)),
    highlights: [],
    options([word], flags, preset): Options | Refusal {
      if (word !== undefined) return refuse(`${quote(word)} is not a preset.`);
      const given = Object.entries(flags).map(([flag, value]) => optionFrom(flag, value, schemas));
      return { ...preset, ...Object.fromEntries(given) };
    },
    rules: () => "",
    advice: game.notation,
    prompt: () => "Your move> ",
  };
}
