/** What each game declares, as `GET /games` gives it and as the page's list is built from. */
import * as z from "zod";
import { type Game, LEVELS, levelsOf } from "../games/game.ts";
import { flag, text, whole } from "../games/schemas.ts";
import { anyObject } from "./common.ts";

const entry = z.object({
  id: text,
  name: text,
  seats: whole,
  options: anyObject.describe("A JSON Schema."),
  presets: z.array(z.object({ id: text, name: text, options: anyObject })),
  levels: z.array(z.enum(LEVELS)).describe("Empty if the computer does not play it."),
  hints: flag,
  reviews: flag.describe("Whether the page and the terminal can review a finished match."),
  notation: text,
});

export const catalogueSchema = z.object({ games: z.array(entry) });

export type CatalogueEntry = z.infer<typeof entry>;

export function entryFor(game: Game): CatalogueEntry {
  return {
    id: game.id,
    name: game.name,
    seats: game.seats,
    options: { ...z.toJSONSchema(game.options, { io: "input" }) },
    presets: [...game.presets],
    levels: [...levelsOf(game)],
    hints: game.coach !== undefined,
    reviews: game.coach?.review !== undefined,
    notation: game.notation,
  };
}
