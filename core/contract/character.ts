import * as z from "zod";
import { HEALTH, KINDS, LEGS, MAX_STUDENT_ID, POWERS } from "../characters/attributes.ts";
import { digits, text, whole } from "../games/schemas.ts";
import { displayName, fields, oneOf, wholeNumber } from "../input/schema.ts";

const POWER_NAMES = POWERS.map(({ name }) => name);
const kind = z.enum(KINDS);
const powers = z.array(z.enum(POWER_NAMES));

/** All that another player may see of a character. */
export const portraitSchema = z.object({ kind, legs: whole, powers }).meta({ id: "Portrait" });

export const codeFieldsSchema = z.object({
  code: digits,
  studentId: digits,
  slot: whole,
  kind,
  health: whole,
  legs: whole,
  powers,
  power: whole,
});

export const characterSchema = z.object({ id: text, name: text, ...codeFieldsSchema.shape }).meta({ id: "Character" });
export const charactersSchema = z.object({ characters: z.array(characterSchema) });

export const rosterSchema = z.object({
  need: whole.describe("How many characters the reports need."),
  have: whole,
  names: z.array(text),
  kinds: z.array(kind),
  powers: z.array(z.object({ name: text, value: whole })),
  characters: z.array(characterSchema).describe("Those made so far, so that they can be corrected."),
});

export const rawTableSchema = z.object({ columns: z.array(text), rows: z.array(z.array(z.union([text, z.number()]))) });
export const totalsSchema = z.object({ characters: whole, legs: whole, power: whole });

const power = oneOf(POWER_NAMES);

export const powerBody = fields({ power });

export const characterBody = fields({
  studentId: wholeNumber(1, Number(MAX_STUDENT_ID)).transform(String).describe("Your own. No other player sees it."),
  name: displayName(),
  kind: oneOf(KINDS),
  health: wholeNumber(HEALTH.min, HEALTH.max),
  legs: wholeNumber(LEGS.min, LEGS.max),
  powers: z
    .array(power, { error: "Give a list of powers." })
    .refine((powers) => new Set(powers).size === powers.length, "Give each power at most once.")
    .optional(),
});

export type Portrait = z.infer<typeof portraitSchema>;
export type CodeFields = z.infer<typeof codeFieldsSchema>;
export type Character = z.infer<typeof characterSchema>;
export type RawTable = z.infer<typeof rawTableSchema>;
export type Totals = z.infer<typeof totalsSchema>;
export type CharacterRequest = z.output<typeof characterBody>;
