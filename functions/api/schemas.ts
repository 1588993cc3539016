/** The shapes of answers and shared headers, for the OpenAPI document and the typed client. */
import * as z from "zod";
import { KINDS, POWERS } from "../../core/characters/attributes.ts";
import { LEVELS, SEATS } from "../../core/games/game.ts";
import { ENDINGS } from "../../core/match/ending.ts";
import { REMATCH_STATUSES, STATUSES } from "../../core/match/match.ts";
import { OUTAGES } from "../../db/storage-error.ts";
import { PROBLEMS } from "../problem.ts";

const seat = z.union(SEATS.map((each) => z.literal(each))).meta({ id: "Seat" });
// `.nullable()` on a named schema is lost from the document.
const seatOrNull = z.union([seat, z.null()]);
const hex32 = z.string().regex(/^[0-9a-f]{64}$/);
const digits = z.string().regex(/^\d+$/);
const time = z.string().meta({ format: "date-time" });
export const anyObject = z.record(z.string(), z.unknown());

const powers = z.array(z.enum(POWERS.map(({ name }) => name)));
const portrait = z.object({ kind: z.enum(KINDS), legs: z.int(), powers }).meta({ id: "Portrait" });

export const codeFieldsSchema = z.object({
  code: digits,
  studentId: digits,
  slot: z.int(),
  kind: z.enum(KINDS),
  health: z.int(),
  legs: z.int(),
  powers,
  power: z.int(),
});

export const characterSchema = z
  .object({ id: z.string(), name: z.string(), ...codeFieldsSchema.shape })
  .meta({ id: "Character" });

const result = z.object({ winner: seatOrNull, reason: z.string(), text: z.string() });

const summaryFields = {
  id: z.string(),
  game: z.string(),
  options: anyObject,
  terms: z.string().describe("The options, in a few words."),
  status: z.enum(STATUSES),
  version: z.int().describe("Grows with each change."),
  seat: seatOrNull.describe("The caller's seat; null for a spectator."),
  toMove: z.array(seat),
  seats: z.array(
    z.union([
      z.object({
        kind: z.literal("player"),
        name: z.string(),
        avatar: portrait.optional(),
        deleted: z.literal(true).optional(),
      }),
      z.object({ kind: z.literal("computer"), level: z.enum(LEVELS) }),
      z.object({ kind: z.literal("open") }),
    ]),
  ),
  result: result.nullable(),
  secondsPerMove: z.int().nullable(),
  rematchOf: z.string().nullable(),
  createdAt: time,
  updatedAt: time,
};

export const matchSummarySchema = z.object(summaryFields).meta({ id: "MatchSummary" });

const matchFields = {
  ...summaryFields,
  view: anyObject.describe("Enough to draw the game, as far as the caller may see it."),
  events: z
    .array(z.object({ type: z.string(), seat, text: z.string() }).meta({ additionalProperties: true }))
    .describe("The latest change."),
  commitment: hex32.describe("The SHA-256 of the secret seed."),
  plies: z.int().describe("How many moves have been played, which is the next move's index in the record."),
  millisecondsLeft: z.int().nullable().describe("On the clock, for the move in hand."),
  invite: z.string().optional().describe("Shown to the creator alone, while the match waits."),
  rematchId: z.string().nullable().describe("Set once either player has asked for a rematch."),
  rematch: z
    .object({ status: z.enum(REMATCH_STATUSES), offeredTo: seatOrNull })
    .nullable()
    .describe("What has become of that."),
};

export const matchSchema = z.object(matchFields).meta({ id: "Match" });

export const recordSchema = z
  .object({
    format: z.int(),
    game: z.string(),
    options: anyObject,
    commitment: hex32,
    seed: hex32,
    moves: z.array(
      z.object({
        seat,
        move: z.string(),
        clientSeed: z.string(),
        events: z.array(z.object({ type: z.string(), seat }).meta({ additionalProperties: true })),
      }),
    ),
    ending: z
      .object({ type: z.enum(ENDINGS), seat, declined: z.literal(true).optional() })
      .optional()
      .describe("Present when something other than the rules ended the match."),
    result,
  })
  .meta({ id: "Record" });

export const exportedMatchSchema = z.object({ ...matchFields, record: z.union([recordSchema, z.null()]) });

export const hintSchema = z
  .object({ move: z.string().nullable(), text: z.string() })
  .meta({ id: "Hint", additionalProperties: true });

export const profileSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    avatar: z.string().nullable().describe("The id of one of the player's characters."),
    portrait: z.union([portrait, z.null()]),
    createdAt: time,
    stats: z.array(
      z.object({
        game: z.string(),
        opponent: z.enum(["computer", "friend", "house"]),
        level: z.enum(LEVELS).nullable(),
        wins: z.int(),
        losses: z.int(),
        draws: z.int(),
      }),
    ),
  })
  .meta({ id: "Player" });

export const problemSchema = z
  .object({
    status: z.int(),
    title: z.string(),
    code: z.enum(Object.keys(PROBLEMS)),
    detail: z.string(),
    cause: z.enum(OUTAGES).optional().describe("With unavailable, when it will not pass in a moment."),
    match: matchSchema.optional().describe("With stale_version, the match as it stands."),
  })
  .meta({ id: "Problem" });

const KEY_ALLOWED = "Give 1 to 255 ASCII characters, such as a UUID.";

/** For a request that creates something. */
export const creationHeaders = z.object({
  "Idempotency-Key": z
    .string()
    .regex(/^[ -~]{1,255}$/, KEY_ALLOWED)
    .optional()
    .describe("Your own name for this request. A repeat with the same key gives the same thing back."),
});
