import * as z from "zod";
import { CLIENT_SEED } from "../fair/chance.ts";
import { SEATS } from "../games/game.ts";
import { findGame, GAMES } from "../games/list.ts";
import { decodeText } from "../input/decode.ts";
import { describeIssues } from "../input/schema.ts";
import { listOf, quote } from "../input/text.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { ENDINGS, MAX_LOG_BYTES, MAX_PLIES } from "./ending.ts";
import { type MatchRecord, RECORD_FORMAT } from "./record.ts";
import { type Replay, replay } from "./replay.ts";

const seat = z.literal(SEATS, { error: "Expected seat 0 or 1." });
const hex32 = z
  .string()
  .regex(/^[0-9a-fA-F]{64}$/, "Expected 64 hex digits.")
  .toLowerCase();
/** No game's event holds anything deeper than a list of lists. */
const fact = z.unknown().refine((value) => depthOf(value, 0) < 8, "Nested too deeply.");

function depthOf(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null || depth >= 8) return depth;
  return Object.values(value).reduce<number>((deepest, inner) => Math.max(deepest, depthOf(inner, depth + 1)), depth);
}

const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  game: z.string(),
  options: z.record(z.string(), z.unknown()).default({}),
  commitment: hex32,
  seed: hex32,
  moves: z
    .array(
      z.object({
        seat,
        move: z.string(),
        clientSeed: z.string().regex(CLIENT_SEED, "Expected up to 64 of A-Z, a-z, 0-9, _ and -.").default(""),
        events: z.array(z.object({ type: z.string().optional(), seat: seat.optional() }).catchall(fact)).optional(),
      }),
    )
    .max(MAX_PLIES, "A match has at most 10,000 moves."),
  ending: z.object({ type: z.enum(ENDINGS), seat }).optional(),
  result: z.object({ winner: seat.nullable(), reason: z.string(), text: z.string() }).partial().nullish(),
});

function checkShape(json: unknown): MatchRecord | Refusal {
  if (typeof json !== "object" || json === null || !("format" in json)) {
    return refuse('This is not a Parlour record: it has no "format" field. Download one from a finished match.');
  }
  if (typeof json.format === "number" && json.format > RECORD_FORMAT) {
    return refuse(
      `This record is in format ${json.format}, and this Parlour reads format ${RECORD_FORMAT}. Use a newer Parlour.`,
    );
  }
  const parsed = recordSchema.safeParse(json);
  return parsed.success ? parsed.data : refuse(`This is not a Parlour record. ${describeIssues(parsed.error)}`);
}

/** Replays parsed JSON. A refusal means that it is no record that we can read; a false one comes back with a `failure`. */
export function checkRecord(json: unknown): Replay | Refusal {
  const record = checkShape(json);
  if (isRefusal(record)) return record;
  const game = findGame(record.game);
  if (!game) {
    const known = listOf(
      GAMES.map(({ id }) => id),
      "and",
    );
    return refuse(
      `This record is of ${quote(record.game)}, and this Parlour knows ${known}. It may need a newer Parlour.`,
    );
  }
  const options = game.options.safeParse(record.options);
  if (!options.success)
    return refuse(`This record's options are not valid. ${describeIssues(options.error, ["options"])}`);
  return replay(game, { ...record, options: options.data as MatchRecord["options"] });
}

/** Room for the longest record, indented and saved as UTF-16. */
export const MAX_RECORD_FILE_BYTES = 12 * MAX_LOG_BYTES;

/** As `checkRecord`, for a file as any editor may have saved it. */
export function checkRecordFile(bytes: Uint8Array): Replay | Refusal {
  if (bytes.length > MAX_RECORD_FILE_BYTES)
    return refuse(`This is not a Parlour record: it is over ${MAX_RECORD_FILE_BYTES / 2 ** 20} MiB.`);
  const text = decodeText(bytes).trim();
  if (text === "") return refuse("This is not a Parlour record: the file is empty.");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse(
      `This is not a Parlour record: it is not JSON${text.startsWith("{") ? ", or it was cut short or damaged" : ""}.`,
    );
  }
  return checkRecord(json);
}
