import fc from "fast-check";
import { expect, test } from "vitest";
import { pipedLines } from "../../cli/play/piped-lines.ts";
import { decodeText } from "../../core/input/decode.ts";
import { groupDigits, parseCents, parseWhole } from "../../core/input/number.ts";
import { displayName } from "../../core/input/schema.ts";
import { networkOf } from "../../functions/api/rate-limit.ts";

test.each(["1000", "1,000", "1 000", "1\u00a0000", "1\u202f000", "1'000", "$1,000", "１０００", " +1000 ", "1000.00"])(
  "%j is a thousand",
  (typed) => expect(parseWhole(typed)).toBe(1000n),
);

test.each([
  ["", /missing/],
  ["-5", /negative/],
  ["2.5", /not a whole number/],
  ["1.000", /could mean 1000 or 1/],
  ["1,00", /more than one number/],
  ["1,000 000", /more than one number/],
  ["10²", /not a number/],
  ["0x10", /not a number/],
  ["9".repeat(1001), /1,000 digits/],
])("%.20j is refused with its cause", (typed, cause) => expect(parseWhole(typed).refused).toMatch(cause));

test("grouped numbers of any size read back exactly", () => {
  fc.assert(fc.property(fc.bigInt(0n, 10n ** 1000n - 1n), (value) => parseWhole(groupDigits(value)) === value));
});

test("whatever is read as a number has just the digits that were typed", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0012359,. _'$+-e"), maxLength: 10 });
  fc.assert(
    fc.property(typed, (text) => {
      const cents = parseCents(text);
      if (typeof cents === "bigint") expect(Number(cents)).toBe(Math.round(100 * text.replace(/[^\d.]/g, "")));
      else expect(cents.refused).toMatch(/\.$/);
    }),
    { numRuns: 5000 },
  );
});

test.each([
  ["UTF-8", Buffer.from('{"Zoë"}')],
  ["UTF-8 with a mark", Buffer.from('\ufeff{"Zoë"}')],
  ["UTF-16", Buffer.from('{"Zoë"}', "utf16le")],
  ["big-endian UTF-16 with a mark", Buffer.from('\ufeff{"Zoë"}', "utf16le").swap16()],
  ["Latin-1", Buffer.from('{"Zoë"}', "latin1")],
])("%s is decoded", (_name, bytes) => expect(decodeText(bytes)).toBe('{"Zoë"}'));

test.each([
  ["Windows-1252", Buffer.from("5a6feb0d0a92800d0a", "hex")],
  ["UTF-8", Buffer.from("Zoë\n’€")],
  ["UTF-8 with a mark", Buffer.from("\ufeffZoë\n’€")],
  ["UTF-16", Buffer.from("Zoë\r\n’€", "utf16le")],
  ["big-endian UTF-16 with a mark", Buffer.from("\ufeffZoë\n’€", "utf16le").swap16()],
])("%s is read alike from a file and from a pipe, wherever that breaks", async (_name, bytes) => {
  expect(decodeText(bytes).trim().split(/\r?\n/)).toEqual(["Zoë", "’€"]);
  for (let cut = 3; cut <= bytes.length; cut++) {
    const lines = [];
    for await (const line of pipedLines([bytes.subarray(0, cut), bytes.subarray(cut)])) lines.push(line);
    expect(lines).toEqual(["Zoë", "’€"]);
  }
});

test.each(["\u3164", "\uffa0 \u115f\u1160", "\u2800", "\u200d\ufe0f", "\u{e0020}"])(
  "the invisible name %j is empty",
  (name) => {
    expect(displayName().safeParse(name).error.issues[0].message).toMatch(/is empty/);
  },
);

test("a name is tidied, counted in characters, and holds no control code", () => {
  const read = (name) => displayName().safeParse(name).data;
  expect(read("  Zoe\u0308 \t Ng\n")).toBe("Zoë Ng");
  expect(read("🎲".repeat(40))).toHaveLength(80);
  expect(["🎲".repeat(41), "\u200b", "a\u001b[2J", "a\u202eb", "\ud800"].map(read).filter(Boolean)).toEqual([]);
});

test("an IPv6 household counts as one address", () => {
  expect(networkOf("2001:db8::1")).toBe(networkOf("2001:0db8:0:0:aaaa:bbbb:cccc:dddd"));
  expect(networkOf("2001:db8::1")).not.toBe(networkOf("2001:db8:0:1::1"));
  expect(networkOf("192.0.2.1")).not.toBe(networkOf("192.0.2.2"));
});
