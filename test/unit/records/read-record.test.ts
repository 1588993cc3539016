import fc from "fast-check";
import { expect, test } from "vitest";
import { findingsOf } from "../../../client/findings.ts";
import { voiceFor } from "../../../core/games/voice.ts";
import { UNPRINTABLE } from "../../../core/input/text.ts";
import { checkRecordFile } from "../../../core/match/read-record.ts";
import { reviewOf, transcribe } from "../../../core/match/transcript.ts";
import { changed, RECORDS } from "./support.ts";

const read = (text) => checkRecordFile(Buffer.from(text));
const compact = JSON.stringify(RECORDS.craps);
const indented = JSON.stringify(RECORDS.craps, null, "\t").replaceAll("\n", "\r\n");
const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);

test.each([
  ["a byte-order mark, tabs and CRLF", Buffer.from(`\ufeff${indented}\r\n`)],
  ["two byte-order marks", Buffer.from(`\ufeff\ufeff${compact}`)],
  ["a code fence", Buffer.from(`\n\`\`\`json\n${indented}\n\`\`\`\n`)],
  ["UTF-16", Buffer.from(`\ufeff${indented}`, "utf16le")],
  ["UTF-16 with no mark", Buffer.from(compact, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${compact}`, "utf16le").swap16()],
  ["Windows' code page", Buffer.from(compact.replace("The end.", "Voilà"), "latin1")],
  ["sorted keys", Buffer.from(JSON.stringify(RECORDS.craps, sorted, 4))],
  [
    "capital hex and a note",
    Buffer.from(JSON.stringify({ ...RECORDS.craps, seed: RECORDS.craps.seed.toUpperCase(), note: "mine" })),
  ],
])("a record saved with %s verifies", (_, bytes) => {
  const { failure, steps } = checkRecordFile(bytes);
  expect([failure, steps.length]).toEqual([null, RECORDS.craps.moves.length]);
});

const edited = (change) => JSON.stringify(changed("craps", change));
const deep = (json) => json.replace('"DEEP"', "[".repeat(100_000) + "]".repeat(100_000));

test.each([
  ["nothing", " \n", /the file is empty/],
  ["a page", "<html>", /it is not JSON\.$/],
  ["half a record", compact.slice(0, 200), /cut short/],
  ["a stray comma", '\n{\n"format": 1,\n}', /damaged at line 4\.$/],
  ["a format in quotes", '{"format":"1"}', /format: Expected the number 1\./],
  ["a list", "[]", /no "format" field/],
  ["an error", '{"code":"match_not_over","detail":""}', /an error that the server sent/],
  ["a match", '{"view":{},"commitment":""}', /it is a match/],
  ["an export", '{"player":{},"matches":[]}', /export/],
  ["a newer format", '{"format":2}', /format 2, and this Parlour reads format 1/],
  ["a newer game", edited((record) => (record.game = "chess")), /"chess".*newer Parlour/],
  ["a short seed", edited((record) => (record.seed = "abc")), /seed: Expected 64 hex digits/],
  ["bad options", edited(({ options }) => (options.games = 0)), /options\.games: /],
  ["a third seat", edited(({ moves }) => (moves[1].seat = 2)), /^Move 2 .*moves\[1\]\.seat/],
  ["too many moves", edited((record) => (record.moves = Array(10_001).fill(0))), /at most 10,000 moves/],
  ["an endless move", edited(({ moves }) => (moves[0].move = "1".repeat(1e6))), /^Move 1 .*too long/],
  ["a bottomless event", deep(edited(({ moves }) => (moves[0].events[0].dice = "DEEP"))), /^Move 1 .*too deeply/],
  ["bottomless options", deep(edited(({ options }) => (options.games = "DEEP"))), /options: .*too deeply/],
])("%s is refused with its cause", (_, text, cause) => expect(read(text).refused).toMatch(cause));

/** Whatever the file, all that follows works, and no message holds a control code. */
function expectOrderly(bytes) {
  const replay = checkRecordFile(bytes);
  if (replay.refused) return expect(replay.refused).not.toMatch(UNPRINTABLE);
  const texts = findingsOf(replay, null, "terminal").map(({ text }) => text);
  expect([...texts, ...transcribe(replay, voiceFor(0)).transcript.split("\n")].join()).not.toMatch(UNPRINTABLE);
  if (replay.game.id === "nim") expect(reviewOf(replay, 0).summary).not.toBe("");
}

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

const game = fc.constantFrom(...Object.keys(RECORDS));
const HOSTILE = "\u001b[2J\u009b\u202e\ud800";

test("no change to a record's values makes the reader throw", () => {
  const everyValue = Object.values(RECORDS).flatMap((record) => placesIn(record).map(([owner, key]) => owner[key]));
  const endings = ["resigned", "timeout", "abandoned", "cancelled", "move_limit", "size_limit"];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
    fc.constantFrom(...everyValue),
    fc.constantFrom(
      undefined,
      HOSTILE,
      { [HOSTILE]: HOSTILE },
      { refused: HOSTILE },
      -1,
      1e308,
      "9^9^9",
      "1e999",
      "place random",
    ),
    fc.record({ type: fc.constantFrom(...endings), seat: fc.nat(1) }),
  );
  const key = fc.option(fc.constantFrom(HOSTILE, "__proto__", "constructor", "toJSON", "refused", "ending", "length"), {
    freq: 2,
  });
  const edits = fc.array(fc.tuple(fc.nat(), key, value), { minLength: 1, maxLength: 3 });
  const property = fc.property(game, edits, (id, changes) => {
    const record = structuredClone(RECORDS[id]);
    for (const [at, newKey, replacement] of changes) {
      const places = placesIn(record);
      const [owner, oldKey] = places[at % places.length];
      const name = newKey === null || Array.isArray(owner) ? oldKey : newKey;
      Object.defineProperty(owner, name, { value: structuredClone(replacement), enumerable: true, configurable: true });
    }
    expectOrderly(Buffer.from(JSON.stringify(record)));
  });
  fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 3000) });
});

test("no damage to a record's bytes makes the reader throw", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  const property = fc.property(
    game,
    fc.constantFrom("utf8", "utf16le"),
    damage,
    fc.option(fc.nat()),
    (id, encoding, changes, cut) => {
      const bytes = Buffer.from(JSON.stringify(RECORDS[id]), encoding);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      expectOrderly(cut === null || cut % 4 > 0 ? bytes : bytes.subarray(0, cut % bytes.length));
    },
  );
  fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 3000) });
});
