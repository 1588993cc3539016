/** Schemas with a form for each game, which a client tells apart by `game`. */
import * as z from "zod";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/list.ts";

/** As the OpenAPI document names it: "CrapsTableView". */
export function nameFor({ id }: Game, part: string): string {
  return id.replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase()) + part;
}

/**
 * `common`, with each game's own fields in place of the loose ones. Parlour's own code is for any game, so its type stays
 * the common one. It is lazy because only the OpenAPI document needs it, and the Worker must start quickly.
 */
export function byGame<Common extends z.ZodObject>(
  name: string,
  common: Common,
  ownFields: (game: Game) => z.ZodRawShape,
): z.ZodType<z.infer<Common>> {
  const formOf = (game: Game): z.ZodObject =>
    z.object({ ...common.shape, game: z.literal(game.id), ...ownFields(game) }).meta({ id: nameFor(game, name) });
  let forms: z.ZodType | undefined;
  const union = z.lazy(() => (forms ??= z.discriminatedUnion("game", GAMES.map(formOf) as [z.ZodObject])));
  return union.meta({ id: name }) as z.ZodType<z.infer<Common>>;
}

export function optionsOf(game: Game): z.ZodType {
  return game.schemas.options.meta({ id: nameFor(game, "Options") });
}
