import type { CodeFields } from "../contract/character.ts";
import { listOf, quote, tidy } from "../input/text.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { HEALTH, KINDS, LEGS, MAX_CHARACTERS, MAX_STUDENT_ID, POWERS, powerOf, powersOf } from "./attributes.ts";

/** What follows the student ID in a code, three digits each. */
const PACKED = ["slot", "kind", "health", "legs", "power"] as const;
const GROUP_DIGITS = 3;
const PACKED_DIGITS = PACKED.length * GROUP_DIGITS;
const MAX_CODE_DIGITS = String(MAX_STUDENT_ID).length + PACKED_DIGITS;

/** Plain digits, or threes after a first group of any length, as a card shows the student ID. */
const CODE = /^\d+(?:(?:, |[ ,._'-])\d{3})*$/;
const SHAPE = `A code has ${PACKED_DIGITS + 1} to ${MAX_CODE_DIGITS} digits: the student ID, then three each for ${listOf(PACKED, "and")}.`;

type PackedField = (typeof PACKED)[number];
export type CodeField = "studentId" | PackedField;
export type CodeGroup = [field: CodeField, digits: string];

export function encodeCode(fields: { studentId: string } & Record<PackedField, number>): string {
  return String(PACKED.reduce((code, field) => code * 1000n + BigInt(fields[field]), BigInt(fields.studentId)));
}

/** A code's digits, cut into the fields that they pack. */
export function codeGroups(code: string): CodeGroup[] {
  const packed = code.slice(-PACKED_DIGITS);
  return [
    ["studentId", code.slice(0, -PACKED_DIGITS)],
    ...PACKED.map((field, index): CodeGroup => [field, packed.slice(index * GROUP_DIGITS, (index + 1) * GROUP_DIGITS)]),
  ];
}

function outOfRange(field: PackedField, value: number, min: number, max: number): Refusal {
  return refuse(`That code gives ${field} as ${value}, but it must be from ${min} to ${max}.`);
}

export function decodeCode(typed: string): CodeFields | Refusal {
  const text = tidy(typed);
  if (text === "") return refuse(`The code is missing. ${SHAPE}`);
  if (!CODE.test(text)) return refuse(`${quote(text)} is not plain digits, or digits grouped in threes. ${SHAPE}`);
  const code = text.replace(/\D/g, "").replace(/^0+/, "");
  if (code.length <= PACKED_DIGITS) return refuse(`${quote(text)} is too short. ${SHAPE}`);
  if (code.length > MAX_CODE_DIGITS) return refuse(`${quote(text)} is too long. ${SHAPE}`);

  const [studentId = 0, slot = 0, kindNumber = 0, health = 0, legs = 0, power = 0] = codeGroups(code).map(
    ([, digits]) => Number(digits),
  );
  const kind = KINDS[kindNumber - 1];
  const powers = powersOf(power);
  if (slot < 1 || slot > MAX_CHARACTERS) return outOfRange("slot", slot, 1, MAX_CHARACTERS);
  if (kind === undefined) return outOfRange("kind", kindNumber, 1, KINDS.length);
  if (health < HEALTH.min || health > HEALTH.max) return outOfRange("health", health, HEALTH.min, HEALTH.max);
  if (legs > LEGS.max) return outOfRange("legs", legs, LEGS.min, LEGS.max);
  if (powerOf(powers) !== power) {
    const values = POWERS.map(({ value }) => value);
    return refuse(
      `That code gives power as ${power}, but it must be a sum of ${listOf(values, "and")}, each at most once.`,
    );
  }
  return { code, studentId: String(studentId), slot, kind, health, legs, powers, power };
}
