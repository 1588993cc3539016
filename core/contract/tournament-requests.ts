import * as z from "zod";
import { FORMATS } from "../competition/course.ts";
import { LEVELS } from "../games/game.ts";
import { text } from "../games/schemas.ts";
import { displayName, fields, oneOf, wholeNumber } from "../input/schema.ts";
import { createBody, secondsPerMove } from "./match-requests.ts";

const LONGEST_TEXT = 80;

const length = {
  rounds: wholeNumber(1, 20).nullish().describe("Of a Swiss. By default, as many as a knockout would need."),
  gamesEach: wholeNumber(1, 10).optional().describe("Games a pairing, with seats swapped after each: 1 by default."),
};

export const tournamentBody = fields({
  name: displayName("name", LONGEST_TEXT),
  game: createBody.shape.game,
  options: createBody.shape.options,
  format: oneOf(FORMATS).optional().describe("A round robin by default."),
  ...length,
  secondsPerMove: secondsPerMove.optional().describe("30 by default."),
  house: z
    .array(oneOf(LEVELS), { error: 'Give a list of levels, such as ["easy", "expert"].' })
    .optional()
    .describe("The computer's levels to enter."),
});

export const startBody = fields(length);

/** A student ID may well come as a number, and a form's empty field as blank text. */
const reference = z
  .union([z.string(), z.int()], { error: "Give the reference as text." })
  .transform((given) => String(given).trim() || undefined)
  .pipe(displayName("reference", LONGEST_TEXT).optional());

export const enterBody = fields({
  invite: z.string({ error: "Give the invitation's code, as text." }).optional().describe("The organiser needs none."),
  name: displayName().optional().describe("Unique in the tournament. Your own name by default."),
  reference: reference.nullish().describe("Such as a real name or a student ID. Only the organiser sees it."),
});

export const entrantParams = z.object({ id: text, playerId: text });
export const codeParams = z.object({ code: text });

export type TournamentRequest = z.output<typeof tournamentBody>;
export type StartRequest = z.output<typeof startBody>;
export type EnterRequest = z.output<typeof enterBody>;
