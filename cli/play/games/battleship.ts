import type { Match } from "../../../core/contract/match.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import type { BattleshipHint, TargetView } from "../../../core/games/battleship/schemas.ts";
import { battleshipSolo } from "../../../core/games/battleship-solo/index.ts";
import type { Hint } from "../../../core/games/game.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";
import type { Flags } from "../../given.ts";
import { CHART_HIGHLIGHTS, drawChart } from "./chart.ts";
import type { ConsoleGame, Options } from "./console-game.ts";
import { mustPlace, placer } from "./placing.ts";

const FIRE_PROMPT = 'Fire at a cell, as in "A1"> ';

function options(words: string[], { noTouching, extraShot }: Flags, preset: Options): Options | Refusal {
  const [rows, columns, ships] = words;
  if (words.length !== 0 && words.length !== 3) {
    return refuse('Give the rows, the columns and the ships, as in "4 4 1" or "8 8 4,3,2", or none of them.');
  }
  return {
    ...preset,
    ...(ships !== undefined && { rows, columns, ships }),
    ...(noTouching && { touching: false }),
    ...(extraShot && { extraShot }),
  };
}

function heatMap(hint: Hint, match: Match): string {
  const { probabilities } = hint as BattleshipHint;
  if (!probabilities) return "";
  const { rules, target } = match.view as unknown as TargetView;
  const chart = drawChart(rules, rules.columns > 19 ? 3 : 4, (row, column) => {
    const mark = target[row]?.[column] ?? ".";
    const percent = Math.round(100 * (probabilities[row]?.[column] ?? 0));
    return mark === "." ? String(rules.columns > 19 ? Math.min(percent, 99) : percent) : mark;
  });
  return `The chance of a ship in each cell, in percent:\n${chart}`;
}

export const battleshipConsole: ConsoleGame = {
  game: battleship,
  usage: ["[ROWS COLUMNS SHIPS]", "SHIPS is a count of ships 3 long, or lengths such as 5,4,3"],
  flags: [
    { name: "place", help: "Place your fleet by hand, not at random" },
    { name: "no-touching", help: "Keep ships apart, corners too" },
    { name: "extra-shot", help: "A hit earns another shot" },
  ],
  highlights: [...CHART_HIGHLIGHTS, [/\bhit(?=\.$)/, ["red", "bold"]], [/\bsank .*!$/, ["red", "bold"]]],
  options,
  rules: ({ options: { touching, extraShot } }) =>
    `Fire in turn, and be the first to sink every ship. Ships lie across or down${touching ? "" : ", and never touch"}.${extraShot ? " A hit earns another shot." : ""}`,
  advice: "",
  prompt: (match) => (mustPlace(match) ? 'Place a ship, as in "A1 across"> ' : FIRE_PROMPT),
  automatic: (match, { place }) =>
    mustPlace(match) && !place
      ? { move: "place random", news: "Your ships go in at random. Start with --place to choose for yourself." }
      : null,
  interpreter: placer,
  picture: heatMap,
};

export const battleshipSoloConsole: ConsoleGame = {
  game: battleshipSolo,
  usage: [battleshipConsole.usage[0], "Sink a hidden fleet in as few shots as you can"],
  flags: battleshipConsole.flags.filter(({ name }) => name === "no-touching"),
  highlights: battleshipConsole.highlights,
  options,
  rules: ({ options: { touching } }) =>
    `Sink every ship in as few shots as you can. Ships lie across or down${touching ? "" : ", and never touch"}.`,
  advice: "",
  prompt: () => FIRE_PROMPT,
  picture: heatMap,
};
