import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KINDS, kindNumber, POWERS, powerOf, powersOf } from "../../../core/characters/attributes.ts";
import { codeGroups, decodeCode, encodeCode } from "../../../core/characters/code.ts";
import { isRefusal } from "../../../core/refusal.ts";
import cases from "../../cases/characters.json";

const POWER_NAMES = POWERS.map(({ name }) => name);
const pack = (fields) => encodeCode({ ...fields, kind: kindNumber(fields.kind), power: powerOf(fields.powers) });

describe("powers", () => {
  test("every set has its own sum, which gives the set back and fits three digits", () => {
    for (let bits = 0; bits < 2 ** POWERS.length; bits++) {
      const set = POWER_NAMES.filter((_, index) => bits & (1 << index));
      expect(powersOf(powerOf(set))).toEqual(set);
      expect(powerOf(set)).toBeLessThan(1000);
    }
  });

  test("a power named twice counts once", () => {
    expect(powerOf(["speed", "flight", "speed"])).toBe(30);
  });
});

describe("codes", () => {
  test.each(cases.codes)("$code packs and unpacks", (example) => {
    expect(pack(example)).toBe(example.code);
    expect(decodeCode(example.code)).toMatchObject(example);
  });

  test("any character's code decodes to the same fields, also in its groups", () => {
    const anyFields = fc.record({
      studentId: fc.bigInt(1n, 999_999_999_999n).map(String),
      slot: fc.integer({ min: 1, max: 24 }),
      kind: fc.constantFrom(...KINDS),
      health: fc.integer({ min: 1, max: 100 }),
      legs: fc.integer({ min: 0, max: 12 }),
      powers: fc.subarray(POWER_NAMES),
    });
    fc.assert(
      fc.property(anyFields, (fields) => {
        const code = pack(fields);
        const grouped = codeGroups(code).map(([, digits]) => digits);
        expect(decodeCode(code)).toEqual({ ...fields, code, power: powerOf(fields.powers) });
        expect(decodeCode(grouped.join(" "))).toEqual(decodeCode(code));
      }),
    );
  });

  test.each([
    "12,345,678,002,004,085,006,030",
    "12.345.678.002.004.085.006.030",
    "12345678-002-004-085-006-030",
    " 12345678\n002\n004\n085\n006\n030 ",
    "0012345678002004085006030",
    "１２３４５６７８００２００４０８５００６０３０",
  ])("%j is read as typed", (typed) => {
    expect(decodeCode(typed)).toMatchObject({ code: "12345678002004085006030" });
  });

  test.each([
    ["", /missing/],
    ["seven", /not plain digits/],
    ["-7001001001000000", /not plain digits/],
    ["1.2345678002004085e22", /not plain digits/],
    ["7 1 1 1 0 0", /grouped in threes/],
    ["0001001001000000", /too short.*16 to 27 digits/],
    ["1000000000000001001001000000", /too long/],
    ["7000001001000000", /slot as 0.*1 to 24/],
    ["7025001001000000", /slot as 25/],
    ["7001000001000000", /kind as 0.*1 to 5/],
    ["7001006001000000", /kind as 6/],
    ["7001001000000000", /health as 0.*1 to 100/],
    ["7001001101000000", /health as 101/],
    ["7001001001013000", /legs as 13.*0 to 12/],
    ["7001001001000007", /power as 7.*5, 10, 20, 40, 80 and 160/],
    ["7001001001000320", /power as 320/],
  ])("%j is refused with its cause", (typed, cause) => {
    expect(decodeCode(typed)).toEqual({ refused: expect.stringMatching(cause) });
  });

  test("any text is decoded exactly or refused briefly", () => {
    const nearCode = fc.string({ unit: fc.constantFrom(..."0000011245, .-"), maxLength: 30, size: "max" });
    const long = fc.constantFrom("1", "0", "111,", ", ", "1 ").map((unit) => `${unit.repeat(16_384 / unit.length)}x`);
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: "binary" }), nearCode, long), (typed) => {
        const decoded = decodeCode(typed);
        if (isRefusal(decoded)) expect(decoded.refused.length).toBeLessThan(250);
        else expect(pack(decoded)).toBe(decoded.code);
      }),
      { numRuns: 1000 },
    );
  });
});
