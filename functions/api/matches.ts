import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { CLIENT_SEED } from "../../core/fair/chance.ts";
import { LEVELS } from "../../core/games/game.ts";
import { GAMES } from "../../core/games/list.ts";
import { fields, oneOf, wholeNumber } from "../../core/input/schema.ts";
import type { Match } from "../../core/match/match.ts";
import { openSocket, waitForChange } from "../live/watch.ts";
import { createMatch } from "../matches/create.ts";
import { join, rematch, resign } from "../matches/friends.ts";
import { hint, move } from "../matches/play.ts";
import { matchText, present } from "../matches/present.ts";
import { readRecord } from "../matches/record-json.ts";
import { loadMatch, type MatchAccess } from "../matches/store.ts";
import { Problem } from "../problem.ts";
import { json, jsonBody, jsonOrText, negotiate, PROBLEM_ANSWERS, streamedJson } from "./answers.ts";
import { PRIVATE, requirePlayer, requireToken, TOKEN_OPTIONAL } from "./caller.ts";
import { router, servicesOf } from "./context.ts";
import { creationHeaders, hintSchema, matchSchema, recordSchema } from "./schemas.ts";

const WEEK_SECONDS = 7 * 24 * 60 * 60;

const tags = ["Matches"];
const params = z.object({ id: z.string() });
const version = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const noBody = jsonBody(fields({}), false);
const matchAnswers = { 200: jsonOrText(matchSchema, "The match, as the caller may see it."), ...PROBLEM_ANSWERS };

const createBody = fields({
  game: oneOf(GAMES.map(({ id }) => id)),
  options: z
    .record(z.string(), z.unknown(), { error: "Give a JSON object." })
    .optional()
    .describe("As GET /games describes them."),
  opponent: oneOf(["computer", "friend"]).optional().describe("The computer by default."),
  level: oneOf(LEVELS).optional().describe("The computer's strength, easy by default."),
  first: oneOf(["me", "opponent", "random"]).optional().describe("Who moves first: you by default."),
  secondsPerMove: wholeNumber(1, WEEK_SECONDS).nullish().describe("Whoever takes longer loses. No clock by default."),
});

const SEED_ALLOWED = "Give up to 64 of A-Z, a-z, 0-9, _ and -.";
const moveBody = fields({
  move: z.string({ error: 'Give the move as text, such as "roll" or "take 3".' }),
  version: version.optional().describe("The version that the move answers. With it, a repeat never plays twice."),
  clientSeed: z
    .string({ error: SEED_ALLOWED })
    .regex(CLIENT_SEED, SEED_ALLOWED)
    .optional()
    .describe("Your share of the dice."),
});

const resignBody = fields({
  version: version.optional().describe("With it, withdrawing cannot resign a match that has just begun."),
});

function shown({ match, seat }: MatchAccess): Match {
  return present(match, seat, Date.now());
}

export const matchRoutes = router()
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "post",
      path: "/matches",
      tags,
      summary: "Start a match",
      request: { headers: creationHeaders, body: jsonBody(createBody) },
      responses: { 201: jsonOrText(matchSchema, "The new match."), ...PROBLEM_ANSWERS },
    }),
    async (c) => {
      const key = c.req.valid("header")["Idempotency-Key"];
      const match = shown(await createMatch(servicesOf(c), await requirePlayer(c), c.req.valid("json"), key));
      c.header("Location", `/api/v1/matches/${match.id}`);
      return negotiate(c, match, 201, () => `Match ${match.id}\n${matchText(match)}`);
    },
  )
  .openapi(
    createRoute({
      ...TOKEN_OPTIONAL,
      method: "get",
      path: "/matches/{id}",
      tags,
      summary: "Read a match, or wait for it to change",
      description: "Without a seat you get the spectator's view.",
      request: {
        params,
        query: fields({ after: version.optional().describe("Wait up to 25 s for a newer version than this.") }),
      },
      responses: matchAnswers,
    }),
    async (c) => {
      const services = servicesOf(c);
      const { after } = c.req.valid("query");
      const read = (): Promise<MatchAccess> => loadMatch(services, c.req.valid("param").id, c.var.tokenHash);
      const access = await read();
      const waits = after !== undefined && access.match.version <= after;
      if (waits) await waitForChange(c.env.LIVE, services.db, access.match, after);
      return negotiate(c, shown(waits ? await read() : access), 200, matchText);
    },
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "post",
      path: "/matches/{id}/moves",
      tags,
      summary: "Make a move",
      description: "The answer includes the computer's reply. A refused move changes nothing.",
      request: { params, body: jsonBody(moveBody) },
      responses: matchAnswers,
    }),
    async (c) =>
      negotiate(
        c,
        shown(await move(servicesOf(c), c.req.valid("param").id, requireToken(c), c.req.valid("json"))),
        200,
        matchText,
      ),
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "post",
      path: "/matches/{id}/join",
      tags,
      summary: "Accept an invitation, or a rematch",
      request: {
        params,
        body: jsonBody(
          fields({
            invite: z
              .string({ error: "Give the invitation's code, as text." })
              .optional()
              .describe("Not needed for a rematch that is offered to you."),
          }),
        ),
      },
      responses: matchAnswers,
    }),
    async (c) => {
      const access = await join(
        servicesOf(c),
        c.req.valid("param").id,
        await requirePlayer(c),
        c.req.valid("json").invite,
      );
      return negotiate(c, shown(access), 200, matchText);
    },
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "post",
      path: "/matches/{id}/resign",
      tags,
      summary: "Resign, withdraw an invitation, or decline a rematch",
      request: { params, body: jsonBody(resignBody, false) },
      responses: matchAnswers,
    }),
    async (c) =>
      negotiate(
        c,
        shown(await resign(servicesOf(c), c.req.valid("param").id, requireToken(c), c.req.valid("json").version)),
        200,
        matchText,
      ),
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "post",
      path: "/matches/{id}/rematch",
      tags,
      summary: "Play again, with sides swapped",
      description: "Both players get the same new match. Between friends, it waits until both have asked.",
      request: { params, body: noBody },
      responses: matchAnswers,
    }),
    async (c) =>
      negotiate(
        c,
        shown(await rematch(servicesOf(c), c.req.valid("param").id, await requirePlayer(c))),
        200,
        matchText,
      ),
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "get",
      path: "/matches/{id}/hint",
      tags,
      summary: "Ask the coach",
      description:
        "Worked out from your own view. Each game adds fields of its own. Refused in a match against a person.",
      request: { params },
      responses: { 200: jsonOrText(hintSchema, "The expert's move, and why."), ...PROBLEM_ANSWERS },
    }),
    async (c) =>
      negotiate(c, await hint(servicesOf(c), c.req.valid("param").id, requireToken(c)), 200, ({ text }) => text),
  )
  .openapi(
    createRoute({
      ...TOKEN_OPTIONAL,
      method: "get",
      path: "/matches/{id}/record",
      tags,
      summary: "Get a finished match's record",
      request: { params },
      responses: { 200: json(recordSchema, "Every move, and the seed."), ...PROBLEM_ANSWERS },
    }),
    async (c) =>
      streamedJson<z.infer<typeof recordSchema>>(
        c,
        await readRecord(servicesOf(c), c.req.valid("param").id, c.var.tokenHash),
      ),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/matches/{id}/live",
      tags,
      summary: "Hear of changes through a WebSocket",
      description: 'It sends {"version":N} on connecting and at each change, and answers "ping" with "pong".',
      request: { params },
      responses: { 101: { description: "The socket." }, ...PROBLEM_ANSWERS },
    }),
    async (c) => {
      const services = servicesOf(c);
      const { match } = await loadMatch(services, c.req.valid("param").id, null);
      if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
        throw new Problem(
          "invalid_request",
          "This is a WebSocket. With plain HTTP, use GET /matches/{id}?after=VERSION.",
        );
      }
      const webSocket = await openSocket(c.env.LIVE, services.db, match);
      if (!webSocket) throw new Problem("unavailable", "Live updates are not available just now. Try again shortly.");
      return new Response(null, { status: 101, webSocket });
    },
  );
