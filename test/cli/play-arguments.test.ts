import { existsSync } from "node:fs";
import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseLink, parseOrigin } from "../../cli/play/address.ts";
import { readArguments } from "../../cli/play/arguments.ts";
import { pipedLines } from "../../cli/play/piped-lines.ts";
import { CONTROL_CODE, HOSTILE, user } from "./play-support.ts";

test.each([
  ["", /The game is missing/],
  ["chess", /no game "chess"\. Choose craps, .* or characters/],
  ["craps 0", /games: .*1 to 100/],
  ["craps 2 3", /"3" is one argument too many/],
  ["craps --friend", /--friend does not apply to craps/],
  ["craps --level impossible", /--level: .*easy, medium or expert/],
  ["craps-table --odds 500", /odds: .*1 to 100/],
  ["nim 15", /more than 15/],
  ["nim -5", /"-5" is negative/],
  ["nim 1 000", /could be a pile, or part of one/],
  ["nim wythoff --misere", /no misère/],
  ["nim 21 --friend --level easy", /not both/],
  ["nim 21 --seconds 0", /--seconds: /],
  ["nim 21 --place", /--place does not apply to nim/],
  ["nim 21 --fast", /Unknown option '--fast'/],
  ["nim 21 --save --review", /--save.*The value is missing/],
  ["nim 21 --url ftp://x", /not a server's address/],
  ["nim 21 --profile ../x", /--profile: /],
  ["battleship 4", /rows, the columns and the ships/],
  ["battleship four 4 1", /rows: "four" is not a number/],
  ["battleship 27 4 1", /rows: .*1 to 26/],
  ["battleship 2 2 1", /ships: /],
  ["battleship --preset giant", /--preset: .*pocket/],
  ["characters 3", /takes no arguments/],
  ["login plr_abc", /shell's history/],
  ["join http://a.test/m/abc", /whole invitation link/],
  ["resume http://a.test/elsewhere", /not a match's id or link/],
  ["resume http://a.test/m/abc --url http://b.test", /The link is to http:\/\/a\.test/],
])("play %s is refused, with the usage", (line, cause) => {
  const read = () => readArguments(line.split(" ").filter(Boolean));
  expect(read).toThrow(cause);
  expect(read).toThrow(
    expect.objectContaining({ exitCode: 2, message: expect.stringContaining("Usage: parlour play") }),
  );
});

test("a value may begin with dashes if it is joined on", () => {
  expect(readArguments(["nim", "--name=--Ada--"]).name).toBe("--Ada--");
});

test("bad arguments and --help reach the terminal as text, and start nothing", async () => {
  const ada = user();
  const bad = await ada.play(`battleship ${HOSTILE} 4 1`);
  expect(bad).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Usage: parlour play battleship"),
  });
  expect(bad.stderr).not.toMatch(CONTROL_CODE);
  expect(await ada.play("nim --help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--misere") });
  expect([existsSync(ada.data), existsSync(ada.config)]).toEqual([false, false]);
});

test.each([
  ["localhost:8787", "http://localhost:8787"],
  ["192.168.1.5:8787/", "http://192.168.1.5:8787"],
  ["parlour.test", "https://parlour.test"],
  ["HTTPS://Parlour.test/api/v1/", "https://parlour.test"],
])("the address %s is %s", (typed, origin) => expect(parseOrigin(typed)).toBe(origin));

test.each([
  ["<https://p.test/m/abc#invite=xyz>.", { origin: "https://p.test", id: "abc", invite: "xyz" }],
  ["p.test/m/abc?from=chat#invite=xyz", { origin: "https://p.test", id: "abc", invite: "xyz" }],
  ["https://p.test/m/abc/replay", { origin: "https://p.test", id: "abc", invite: null }],
  [" ABC ", { origin: null, id: "abc", invite: null }],
])("the link %s", (typed, link) => expect(parseLink(typed)).toEqual({ kind: "match", ...link }));

test("piped lines come whole, whatever the encoding, the line ends and the chunks", async () => {
  const typed = fc.array(fc.string({ unit: fc.constantFrom("a", "3", " ", "３", "😀"), minLength: 1 }), {
    minLength: 1,
  });
  const saved = fc.constantFrom(["", "utf8"], ["\ufeff", "utf8"], ["\ufeff", "utf16le"]);
  const property = fc.asyncProperty(
    typed,
    saved,
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.boolean(),
    fc.integer({ min: 2, max: 9 }),
    async (expected, [mark, encoding], end, isEnded, size) => {
      const bytes = Buffer.from(mark + expected.join(end) + (isEnded ? end : ""), encoding);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      expect(await Readable.from(pipedLines(Readable.from(chunks))).toArray()).toEqual(expected);
    },
  );
  await fc.assert(property);
});
