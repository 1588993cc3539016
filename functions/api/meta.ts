import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { LEVELS, seatsOf } from "../../core/games/game.ts";
import { GAMES } from "../../core/games/list.ts";
import { checkStorage, connect } from "../../db/connection.ts";
import { json, PROBLEM_ANSWERS } from "./answers.ts";
import { router } from "./context.ts";
import { anyObject } from "./schemas.ts";

const gameSchema = z.object({
  id: z.string(),
  name: z.string(),
  seats: z.int(),
  options: anyObject.describe("A JSON Schema."),
  presets: z.array(z.object({ id: z.string(), name: z.string(), options: anyObject })),
  levels: z.array(z.enum(LEVELS)),
  notation: z.string(),
});

const CATALOGUE: z.infer<typeof gameSchema>[] = GAMES.map((game) => ({
  id: game.id,
  name: game.name,
  seats: seatsOf(game).length,
  options: { ...z.toJSONSchema(game.options, { io: "input" }) },
  presets: [...game.presets],
  levels: game.opponent ? [...LEVELS] : [],
  notation: game.notation,
}));

export const metaRoutes = router()
  .openapi(
    createRoute({
      method: "get",
      path: "/health",
      tags: ["General"],
      summary: "Check that the server answers, and that its database can be read and written",
      responses: {
        200: json(z.object({ ok: z.literal(true), name: z.literal("parlour") }), "All is well."),
        ...PROBLEM_ANSWERS,
      },
    }),
    async (c) => {
      await checkStorage(connect(c.env.DB));
      return c.json({ ok: true as const, name: "parlour" as const }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/games",
      tags: ["General"],
      summary: "List the games, with their options and notation",
      responses: { 200: json(z.object({ games: z.array(gameSchema) }), "Every game."), ...PROBLEM_ANSWERS },
    }),
    (c) => c.json({ games: CATALOGUE }, 200),
  );
