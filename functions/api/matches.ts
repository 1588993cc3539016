import { createRoute } from "@hono/zod-openapi";
import { creationHeaders, idParams as params } from "../../core/contract/common.ts";
import { type Match, matchHintSchema, matchSchema } from "../../core/contract/match.ts";
import { createBody, joinBody, moveBody, readQuery, resignBody } from "../../core/contract/match-requests.ts";
import { type MatchRecord, recordSchema } from "../../core/contract/record.ts";
import { matchText } from "../../core/match/text.ts";
import { awaitVersion, moveAndWait, openMatchSocket } from "../live/watch.ts";
import type { MatchAccess } from "../matches/access.ts";
import { createMatch } from "../matches/create.ts";
import { join, rematch, resign } from "../matches/friends.ts";
import { hint, move } from "../matches/play.ts";
import { present } from "../matches/present.ts";
import { readRecord } from "../matches/record-json.ts";
import { loadMatch } from "../matches/store.ts";
import { json, jsonBody, jsonOrText, NO_BODY, negotiate, PROBLEM_ANSWERS, streamedJson } from "./answers.ts";
import { PRIVATE, pushRequest, requirePlayer, requireToken, TOKEN_OPTIONAL } from "./caller.ts";
import { router, servicesOf } from "./context.ts";
import { answerWithSocket, SOCKET_ANSWERS } from "./socket.ts";

const tags = ["Matches"];
const matchAnswers = { 200: jsonOrText(matchSchema, "The match, as the caller may see it."), ...PROBLEM_ANSWERS };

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
      operationId: "createMatch",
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
      operationId: "getMatch",
      summary: "Read a match, or wait for it to change",
      description: "Without a seat you get the spectator's view.",
      request: { params, query: readQuery },
      responses: matchAnswers,
    }),
    async (c) => {
      const { after } = c.req.valid("query");
      const access = await awaitVersion(c.env, servicesOf(c), c.req.valid("param").id, c.var.tokenHash, after);
      return negotiate(c, shown(access), 200, matchText);
    },
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "post",
      path: "/matches/{id}/moves",
      tags,
      operationId: "makeMove",
      summary: "Make a move",
      description: "The answer includes the computer's reply. A refused move changes nothing.",
      request: { params, body: jsonBody(moveBody) },
      responses: matchAnswers,
    }),
    async (c) => {
      const request = c.req.valid("json");
      const asked = [servicesOf(c), c.req.valid("param").id, requireToken(c), request] as const;
      const answer = request.wait ? moveAndWait(c.env, ...asked) : move(...asked);
      // The opponent must hear of the move even if its maker hangs up at once.
      if (request.wait) c.executionCtx.waitUntil(answer.catch(() => {}));
      return negotiate(c, shown(await answer), 200, matchText);
    },
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "post",
      path: "/matches/{id}/join",
      tags,
      operationId: "joinMatch",
      summary: "Accept an invitation, or a rematch",
      request: { params, body: jsonBody(joinBody) },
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
      operationId: "resignMatch",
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
      operationId: "rematch",
      summary: "Play again, with sides swapped",
      description: "Both players get the same new match. Between friends, it waits until both have asked.",
      request: { params, body: NO_BODY },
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
      operationId: "getHint",
      summary: "Ask the coach",
      description:
        "Worked out from your own view. Each game adds fields of its own. Refused in a tournament, or against a person.",
      request: { params },
      responses: { 200: jsonOrText(matchHintSchema, "The expert's move, and why."), ...PROBLEM_ANSWERS },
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
      operationId: "getRecord",
      summary: "Get a finished match's record",
      request: { params },
      responses: { 200: json(recordSchema, "Every move, and the seed."), ...PROBLEM_ANSWERS },
    }),
    async (c) =>
      streamedJson<MatchRecord>(c, await readRecord(servicesOf(c), c.req.valid("param").id, c.var.tokenHash)),
  )
  .openapi(
    createRoute({
      ...TOKEN_OPTIONAL,
      method: "get",
      path: "/matches/{id}/live",
      tags,
      operationId: "watchMatch",
      summary: "Hear of changes through a WebSocket",
      description:
        'It sends {"version":N} on connecting and at each change, and answers "ping" with "pong". ' +
        'With the subprotocols "parlour" and then your token, each message also holds the `match` as you see it.',
      request: { params },
      responses: SOCKET_ANSWERS,
    }),
    async (c) => {
      const token = pushRequest(c) && c.var.tokenHash;
      const { match, seat } = await loadMatch(servicesOf(c), c.req.valid("param").id, token);
      return answerWithSocket(c, "/matches/{id}?after=VERSION", (pushes) =>
        openMatchSocket(c.env, match, { pushes, tokenHash: seat === null ? null : token }),
      );
    },
  );
