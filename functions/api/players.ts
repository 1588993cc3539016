import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { toCharacter } from "../../core/characters/character.ts";
import { displayName, fields, oneOf, orIssue, wholeNumber } from "../../core/input/schema.ts";
import { readCharacters } from "../../db/characters.ts";
import { exportMatches, listMatches, parseCursor } from "../matches/history.ts";
import { changeProfile, createPlayer, profileOf, removePlayer, replaceToken } from "../players/account.ts";
import { TOKEN } from "../secrets.ts";
import { json, jsonBody, PROBLEM_ANSWERS, streamedJson } from "./answers.ts";
import { PRIVATE, requirePlayer } from "./caller.ts";
import { router, servicesOf } from "./context.ts";
import { limitNewPlayers } from "./rate-limit.ts";
import { characterSchema, exportedMatchSchema, matchSummarySchema, profileSchema } from "./schemas.ts";

const tags = ["Players"];
const token = z.string().describe("Shown this once. Send it as a bearer token.");
const TOKEN_ALLOWED = "Give plr_ and then 40 random characters of a-z and 0-9.";
const chosenToken = z
  .string({ error: TOKEN_ALLOWED })
  .regex(TOKEN, TOKEN_ALLOWED)
  .optional()
  .describe("The new token, if you draw it yourself. Then a lost answer cannot lock you out.");
const cursor = z
  .string({ error: "Give one cursor." })
  .transform(orIssue(parseCursor))
  .optional()
  .describe("The `nextCursor` of the page before.");
const nextCursor = z.string().nullable().describe("Null on the last page.");
const offers = z.array(matchSummarySchema).describe("On the first page: rematches that wait for your answer.");
const exportSchema = z.object({
  player: profileSchema,
  characters: z.array(characterSchema),
  matches: z.array(exportedMatchSchema),
  nextCursor,
});

export const playerRoutes = router()
  .openapi(
    createRoute({
      method: "post",
      path: "/players",
      tags,
      summary: "Become a player, and get a token",
      request: { body: jsonBody(fields({ name: displayName().optional() }), false) },
      responses: {
        201: json(z.object({ player: z.object({ id: z.string(), name: z.string() }), token }), "The new player."),
        ...PROBLEM_ANSWERS,
      },
    }),
    async (c) => {
      await limitNewPlayers(c);
      return c.json(await createPlayer(servicesOf(c), c.req.valid("json").name), 201);
    },
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "get",
      path: "/me",
      tags,
      summary: "Read your name, avatar, wins and losses",
      responses: { 200: json(profileSchema, "You."), ...PROBLEM_ANSWERS },
    }),
    async (c) => c.json(await profileOf(servicesOf(c).db, await requirePlayer(c)), 200),
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "patch",
      path: "/me",
      tags,
      summary: "Change your name or avatar",
      request: {
        body: jsonBody(
          fields({
            name: displayName().optional(),
            avatar: z
              .string({ error: "Give the id of one of your characters, or null." })
              .nullish()
              .describe("A character's id, or null."),
          }),
        ),
      },
      responses: { 200: json(profileSchema, "You, changed."), ...PROBLEM_ANSWERS },
    }),
    async (c) => c.json(await changeProfile(servicesOf(c).db, await requirePlayer(c), c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "delete",
      path: "/me",
      tags,
      summary: "Delete yourself",
      description: "Matches against people stay in their history without your name. Those in progress are resigned.",
      responses: { 204: { description: "Deleted." }, ...PROBLEM_ANSWERS },
    }),
    async (c) => {
      await removePlayer(servicesOf(c), await requirePlayer(c));
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "post",
      path: "/me/token",
      tags,
      summary: "Replace your token",
      request: { body: jsonBody(fields({ token: chosenToken }), false) },
      responses: { 200: json(z.object({ token }), "The old token no longer works."), ...PROBLEM_ANSWERS },
    }),
    async (c) =>
      c.json({ token: await replaceToken(servicesOf(c).db, await requirePlayer(c), c.req.valid("json").token) }, 200),
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "get",
      path: "/me/matches",
      tags,
      summary: "List your matches, newest first",
      request: {
        query: fields({
          cursor,
          limit: wholeNumber(1, 100).optional().describe("20 by default."),
          status: oneOf(["open"]).optional().describe("Only those that are waiting or being played."),
        }),
      },
      responses: {
        200: json(z.object({ matches: z.array(matchSummarySchema), offers, nextCursor }), "A page."),
        ...PROBLEM_ANSWERS,
      },
    }),
    async (c) => {
      const { cursor: before = null, limit = 20, status } = c.req.valid("query");
      const { id } = await requirePlayer(c);
      return c.json(await listMatches(servicesOf(c), id, { before, limit, openOnly: status === "open" }), 200);
    },
  )
  .openapi(
    createRoute({
      ...PRIVATE,
      method: "get",
      path: "/me/export",
      tags,
      summary: "Export everything that is stored about you",
      description: "Matches come newest first, each finished one with its record. Follow `nextCursor` for the rest.",
      request: { query: fields({ cursor }) },
      responses: { 200: json(exportSchema, "A page."), ...PROBLEM_ANSWERS },
    }),
    async (c) => {
      const services = servicesOf(c);
      const caller = await requirePlayer(c);
      const [player, roster] = await Promise.all([
        profileOf(services.db, caller),
        readCharacters(services.db, caller.id),
      ]);
      const head = { player, characters: roster.map(toCharacter) };
      const page = await exportMatches(services, caller.id, c.req.valid("query").cursor ?? null, head);
      return streamedJson<z.infer<typeof exportSchema>>(c, page);
    },
  );
