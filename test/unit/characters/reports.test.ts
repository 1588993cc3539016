import { expect, test } from "vitest";
import { rawTable, toCharacter, toPortrait, totalsOf } from "../../../core/characters/character.ts";
import { codeText, listText, rawText, totalsText } from "../../../core/characters/text.ts";

const ada = { id: "a", slot: 1, studentId: "7", name: "Ada", kind: 1, health: 1, legs: 2, power: 0 };
const moth = { id: "m", slot: 2, studentId: "12345678", name: "Moth", kind: 4, health: 85, legs: 6, power: 30 };

test("a character interprets its stored numbers", () => {
  expect(toCharacter(moth)).toEqual({
    ...moth,
    code: "12345678002004085006030",
    kind: "insect",
    powers: ["speed", "flight"],
  });
});

test("a portrait holds nothing but what is drawn", () => {
  expect(toPortrait(moth)).toEqual({ kind: "insect", legs: 6, powers: ["speed", "flight"] });
});

test("the raw list leaves numbers as they are stored", () => {
  expect(rawText(rawTable([ada, moth])).split("\n")).toEqual([
    "studentId  slot  kind  health  legs  power                     code",
    "        7     1     1       1     2      0         7001001001002000",
    " 12345678     2     4      85     6     30  12345678002004085006030",
  ]);
});

test("the formatted list names kinds and powers", () => {
  const text = listText([ada, moth].map(toCharacter));
  expect(text).toMatch(/^1\. Ada\n +Kind: +human\n.*Power: +0 \(no powers\)/s);
  expect(text).toMatch(/\n\n2\. Moth\n +Kind: +insect\n.*Power: +30 \(speed, flight\)/s);
});

test("a decoded code is shown with its slot", () => {
  expect(codeText(toCharacter(moth))).toMatch(/^Slot: +2\nKind: +insect\n.*Student ID: 12345678\n/s);
});

test("totals add up legs and power", () => {
  expect(totalsText(totalsOf([ada, moth]))).toBe("Characters: 2\nTotal legs: 8\nTotal power: 30");
});
