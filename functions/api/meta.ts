import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { catalogueSchema, entryFor } from "../../core/contract/catalogue.ts";
import { GAMES } from "../../core/games/list.ts";
import { checkStorage, connect } from "../../db/connection.ts";
import { json, PROBLEM_ANSWERS } from "./answers.ts";
import { PUBLIC } from "./caller.ts";
import { router } from "./context.ts";

export const metaRoutes = router()
  .openapi(
    createRoute({
      ...PUBLIC,
      method: "get",
      path: "/health",
      tags: ["General"],
      operationId: "getHealth",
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
      ...PUBLIC,
      method: "get",
      path: "/games",
      tags: ["General"],
      operationId: "listGames",
      summary: "List the games, with their options and notation",
      responses: { 200: json(catalogueSchema, "Every game."), ...PROBLEM_ANSWERS },
    }),
    (c) => c.json({ games: GAMES.map(entryFor) }, 200),
  );
