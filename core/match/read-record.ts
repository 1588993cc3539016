import * as z from "zod";
import { type ClaimedMove, type ClaimedRecord, claimedHead, claimedMove, RECORD_FORMAT } from "../contract/record.ts";
import { findGame, GAMES } from "../games/list.ts";
import { decodeText } from "../input/decode.ts";
import { describeIssues } from "../input/schema.ts";
import { listOf, quote } from "../input/text.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { MAX_LOG_BYTES, MAX_PLIES } from "./ending.ts";
import { type Replay, replay } from "./replay.ts";

/** No request could have carried a longer move, or larger options. */
const MAX_TEXT_LENGTH = 16 * 1024;
/** Far past any game's options or event, and small enough that nothing later can choke on one. */
const MAX_DEPTH = 8;
const MAX_ITEMS = 1000;
const MAX_LINES = 1_000_000;

function isModest(value: unknown, depth: number = 0): boolean {
  if (typeof value === "string") return value.length <= MAX_TEXT_LENGTH;
  if (typeof value !== "object" || value === null) return true;
  const items = Array.isArray(value) ? value : Object.values(value);
  return depth < MAX_DEPTH && items.length <= MAX_ITEMS && items.every((item) => isModest(item, depth + 1));
}

const modest = z.unknown().refine((value) => isModest(value), "This is too long, or nested too deeply.");

const moveSchema = modest.pipe(claimedMove);

const headSchema = claimedHead.extend({
  options: modest.optional().pipe(claimedHead.shape.options),
  moves: z
    .custom<unknown[]>(Array.isArray, "Expected a list of moves.")
    .refine((moves) => moves.length <= MAX_PLIES, "A match has at most 10,000 moves."),
});

/** Says what the file is instead, where it is something else of ours. */
function whyNoRecord(json: unknown): string {
  const has = (field: string): boolean => typeof json === "object" && json !== null && field in json;
  if (has("code") && has("detail"))
    return "it is an error that the server sent. A record is given once a match is over.";
  if (has("view") && has("commitment")) return "it is a match. Its record is at the same address, followed by /record.";
  if (has("player") && has("matches")) return 'it is a player\'s export. Each finished match in it has a "record".';
  return 'it has no "format" field. Download one from a finished match.';
}

function checkShape(json: unknown): ClaimedRecord | Refusal {
  if (typeof json !== "object" || json === null || !("format" in json)) {
    return refuse(`This is not a Parlour record: ${whyNoRecord(json)}`);
  }
  if (typeof json.format === "number" && json.format > RECORD_FORMAT) {
    return refuse(
      `This record is in format ${json.format}, and this Parlour reads format ${RECORD_FORMAT}. Use a newer Parlour.`,
    );
  }
  const head = headSchema.safeParse(json);
  if (!head.success) return refuse(`This is not a Parlour record. ${describeIssues(head.error)}`);
  const moves: ClaimedMove[] = [];
  for (const [ply, entry] of head.data.moves.entries()) {
    const move = moveSchema.safeParse(entry);
    if (!move.success) {
      return refuse(`Move ${ply + 1} of this record is damaged. ${describeIssues(move.error, ["moves", ply])}`);
    }
    moves.push(move.data);
  }
  return { ...head.data, moves };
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
  return replay(game, { ...record, options: options.data as ClaimedRecord["options"] });
}

/** Room for the longest record, indented and saved as UTF-16. */
export const MAX_RECORD_FILE_BYTES = 12 * MAX_LOG_BYTES;

/** The longest record has 16 MiB of moves, and no object or list in it is as short as 16 bytes. */
const MAX_INK_BYTES = MAX_LOG_BYTES * 1.25;
const MAX_CONTAINERS = MAX_LOG_BYTES / 16;
const [SPACE, OPEN_LIST, OPEN_OBJECT] = [0x20, 0x5b, 0x7b];

/** Decided on the bytes, as parsing takes many times their size in memory. Spacing, and UTF-16's zeros, cost nothing. */
function isOversized(bytes: Uint8Array): boolean {
  let ink = 0;
  let containers = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte <= SPACE) continue;
    if (byte === OPEN_LIST || byte === OPEN_OBJECT) containers++;
    if (++ink > MAX_INK_BYTES || containers > MAX_CONTAINERS) return true;
  }
  return false;
}

/** The parser's own message is not repeated: it quotes the file, and differs from engine to engine. */
function whereBroken(text: string, error: unknown): string {
  if (!text.trimStart().startsWith("{")) return "";
  const position = /at position (\d+)/.exec(String(error))?.[1];
  const line = position && text.slice(0, Number(position)).split("\n", MAX_LINES).length;
  return `, or it was cut short or damaged${line && line < MAX_LINES ? ` at line ${line}` : ""}`;
}

/** As `checkRecord`, for a file as any editor may have saved it. */
export function checkRecordFile(bytes: Uint8Array): Replay | Refusal {
  if (bytes.length > MAX_RECORD_FILE_BYTES)
    return refuse(`This is not a Parlour record: it is over ${MAX_RECORD_FILE_BYTES / 2 ** 20} MiB.`);
  if (isOversized(bytes))
    return refuse("This is not a Parlour record: it is too large. A match ends at 10,000 moves, or 16 MiB of them.");
  const saved = decodeText(bytes);
  // A record that was pasted into a chat comes back in a code fence. Its lines keep their numbers.
  const text = saved
    .trimEnd()
    .replace(/^(\s*)```\w*/, "$1")
    .replace(/```$/, "");
  if (text.trim() === "") return refuse("This is not a Parlour record: the file is empty.");
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff+/, ""));
  } catch (error) {
    return refuse(`This is not a Parlour record: it is not JSON${whereBroken(text, error)}.`);
  }
  return checkRecord(json);
}
