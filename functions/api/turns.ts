import { createRoute } from "@hono/zod-openapi";
import { turnsQuery, turnsSchema } from "../../core/contract/player.ts";
import { subscribe } from "../live/tell.ts";
import { awaitTurn } from "../live/watch.ts";
import { presentTurns, readAgenda } from "../players/agenda.ts";
import { json, PROBLEM_ANSWERS } from "./answers.ts";
import { PRIVATE, requirePlayer, requireToken } from "./caller.ts";
import { router, servicesOf } from "./context.ts";
import { answerWithSocket, SOCKET_ANSWERS } from "./socket.ts";

const tags = ["Players"];

export const turnRoutes = router()
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "get",
      path: "/me/turns",
      tags,
      operationId: "listMyTurns",
      summary: "List the matches in which it is your move, or wait for one",
      description: "Matches against people, and any in a tournament.",
      request: { query: turnsQuery },
      responses: { 200: json(turnsSchema, "Your turns."), ...PROBLEM_ANSWERS },
    }),
    async (c) => {
      const { wait, tournament } = c.req.valid("query");
      const asked = [servicesOf(c), requireToken(c), tournament] as const;
      const agenda = await (wait === "true" ? awaitTurn(c.env, ...asked) : readAgenda(...asked));
      return c.json(presentTurns(agenda, Date.now()), 200);
    },
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "get",
      path: "/me/live",
      tags,
      operationId: "watchMe",
      summary: "Hear through a WebSocket when your matches or tournaments have news",
      description:
        "It sends {} on connecting, when a round starts, when a tournament of yours ends, and when someone joins you or offers a rematch. " +
        'A browser gives the subprotocols "parlour" and then the token.',
      responses: SOCKET_ANSWERS,
    }),
    async (c) => {
      const { id } = await requirePlayer(c);
      return answerWithSocket(c, "/me/turns?wait=true", () => subscribe(c.env, "PLAYERS", { id }));
    },
  );
