import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { KINDS, POWERS, ROSTER_NEED } from "../../core/characters/attributes.ts";
import { rawTable, toCharacter, totalsOf } from "../../core/characters/character.ts";
import { decodeCode } from "../../core/characters/code.ts";
import { characterText, codeText, listText, rawText, totalsText } from "../../core/characters/text.ts";
import {
  characterBody,
  characterSchema,
  charactersSchema,
  codeFieldsSchema,
  powerBody,
  rawTableSchema,
  rosterSchema,
  totalsSchema,
} from "../../core/contract/character.ts";
import { creationHeaders, idParams as params } from "../../core/contract/common.ts";
import { isRefusal } from "../../core/refusal.ts";
import { readCharacters } from "../../db/characters.ts";
import { connect, type Database } from "../../db/connection.ts";
import {
  addCharacter,
  completeRoster,
  editCharacter,
  empower,
  oneCharacter,
  removeCharacter,
} from "../characters/roster.ts";
import { Problem } from "../problem.ts";
import { json, jsonBody, jsonOrText, negotiate, PROBLEM_ANSWERS } from "./answers.ts";
import { PRIVATE, PUBLIC, requirePlayer } from "./caller.ts";
import { type ApiContext, router } from "./context.ts";

const common = { ...PRIVATE, tags: ["Characters"] };
const characterAnswers = { 200: jsonOrText(characterSchema, "The character."), ...PROBLEM_ANSWERS };

async function ownerOf(c: ApiContext): Promise<[db: Database, playerId: string]> {
  return [connect(c.env.DB), (await requirePlayer(c)).id];
}

export const characterRoutes = router()
  .openapi(
    createRoute({
      ...common,
      method: "get",
      path: "/roster",
      operationId: "getRoster",
      summary: "See how far your roster has come",
      responses: { 200: json(rosterSchema, "The roster, and what characters are made of."), ...PROBLEM_ANSWERS },
    }),
    async (c) => {
      const characters = (await readCharacters(...(await ownerOf(c)))).map(toCharacter);
      const names = characters.map(({ name }) => name);
      return c.json(
        { need: ROSTER_NEED, have: characters.length, names, kinds: [...KINDS], powers: [...POWERS], characters },
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...common,
      method: "post",
      path: "/characters",
      operationId: "createCharacter",
      summary: "Make a character",
      request: { headers: creationHeaders, body: jsonBody(characterBody) },
      responses: { 201: jsonOrText(characterSchema, "The new character."), ...PROBLEM_ANSWERS },
    }),
    async (c) => {
      const key = c.req.valid("header")["Idempotency-Key"];
      const added = await addCharacter(connect(c.env.DB), await requirePlayer(c), c.req.valid("json"), key);
      return negotiate(c, added, 201, characterText);
    },
  )
  .openapi(
    createRoute({
      ...common,
      method: "get",
      path: "/characters",
      operationId: "listCharacters",
      summary: "List your characters",
      responses: {
        200: jsonOrText(charactersSchema, "In slot order."),
        ...PROBLEM_ANSWERS,
      },
    }),
    async (c) => {
      const characters = (await completeRoster(...(await ownerOf(c)))).map(toCharacter);
      return negotiate(c, { characters }, 200, () => listText(characters));
    },
  )
  .openapi(
    createRoute({
      ...common,
      method: "get",
      path: "/characters/raw",
      operationId: "listRawCharacters",
      summary: "List your characters as they are stored",
      responses: {
        200: jsonOrText(rawTableSchema, "A table."),
        ...PROBLEM_ANSWERS,
      },
    }),
    async (c) => negotiate(c, rawTable(await completeRoster(...(await ownerOf(c)))), 200, rawText),
  )
  .openapi(
    createRoute({
      ...common,
      method: "get",
      path: "/characters/totals",
      operationId: "getCharacterTotals",
      summary: "Add up your characters' legs and power",
      responses: {
        200: jsonOrText(totalsSchema, "The totals."),
        ...PROBLEM_ANSWERS,
      },
    }),
    async (c) => negotiate(c, totalsOf(await completeRoster(...(await ownerOf(c)))), 200, totalsText),
  )
  .openapi(
    createRoute({
      ...common,
      method: "get",
      path: "/characters/{id}",
      operationId: "getCharacter",
      summary: "Read one character",
      request: { params },
      responses: characterAnswers,
    }),
    async (c) => negotiate(c, await oneCharacter(...(await ownerOf(c)), c.req.valid("param").id), 200, characterText),
  )
  .openapi(
    createRoute({
      ...common,
      method: "patch",
      path: "/characters/{id}",
      operationId: "updateCharacter",
      summary: "Change a character",
      request: { params, body: jsonBody(characterBody.partial()) },
      responses: characterAnswers,
    }),
    async (c) =>
      negotiate(
        c,
        await editCharacter(...(await ownerOf(c)), c.req.valid("param").id, c.req.valid("json")),
        200,
        characterText,
      ),
  )
  .openapi(
    createRoute({
      ...common,
      method: "delete",
      path: "/characters/{id}",
      operationId: "deleteCharacter",
      summary: "Delete a character",
      request: { params },
      responses: { 204: { description: "Deleted." }, ...PROBLEM_ANSWERS },
    }),
    async (c) => {
      await removeCharacter(...(await ownerOf(c)), c.req.valid("param").id);
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...common,
      method: "post",
      path: "/characters/{id}/powers",
      operationId: "addPower",
      summary: "Give a character a power",
      request: { params, body: jsonBody(powerBody) },
      responses: characterAnswers,
    }),
    async (c) =>
      negotiate(
        c,
        await empower(...(await ownerOf(c)), c.req.valid("param").id, c.req.valid("json").power),
        200,
        characterText,
      ),
  )
  .openapi(
    createRoute({
      ...PUBLIC,
      method: "get",
      path: "/character-codes/{code}",
      tags: common.tags,
      operationId: "decodeCharacterCode",
      summary: "Decode a character's code",
      description: "It needs no token and reads no data.",
      request: { params: z.object({ code: z.string() }) },
      responses: { 200: jsonOrText(codeFieldsSchema, "The fields that the code packs."), ...PROBLEM_ANSWERS },
    }),
    (c) => {
      const decoded = decodeCode(c.req.valid("param").code);
      if (isRefusal(decoded)) throw new Problem("invalid_request", decoded.refused);
      return negotiate(c, decoded, 200, codeText);
    },
  );
