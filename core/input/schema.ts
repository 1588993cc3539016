import * as z from "zod";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { groupDigits, parseWhole } from "./number.ts";
import { listOf, quote, tidy, UNPRINTABLE } from "./text.ts";

const MAX_NAME_LENGTH = 40;
/** Nothing that shows: spaces, loose accents, what Unicode says to draw as nothing, and the empty Braille cell and notehead. */
const BLANK = /^[\p{Cf}\p{M}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]*$/u;

/** Turns a parser that may refuse into a zod transform. */
export function orIssue<In, Out>(parse: (input: In) => Out | Refusal): (input: In, context: z.RefinementCtx) => Out {
  return (input, context) => {
    const parsed = parse(input);
    if (!isRefusal(parsed)) return parsed;
    context.addIssue({ code: "custom", message: parsed.refused });
    return z.NEVER;
  };
}

/** An object that refuses an unknown field by name, and lists the known ones. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  const allowed = known.length > 0 ? `Allowed: ${listOf(known, "and")}.` : "It takes no fields.";
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `Unknown field ${listOf(issue.keys.slice(0, 5).map(quote), "and")}. ${allowed}`
        : `Expected a JSON object. ${allowed}`,
  }) as z.ZodObject<Shape, z.core.$strict>;
}

/** A JSON number or typed text as an exact integer. A number that JSON may have rounded is refused. */
export function exactWhole(input: number | string): bigint | Refusal {
  if (typeof input === "string") return parseWhole(input);
  if (Math.abs(input) > Number.MAX_SAFE_INTEGER) {
    return refuse("A JSON number this large loses digits: send it as a string.");
  }
  if (input < 0) return refuse(`${input} is negative.`);
  return Number.isInteger(input) ? BigInt(input) : refuse(`${input} is not a whole number.`);
}

/** A whole number in a range, sent as a number or as typed into a form. */
export function wholeNumber(min: number, max: number): z.ZodType<number, number | string> {
  const allowed = `Give a whole number from ${groupDigits(min)} to ${groupDigits(max)}.`;
  return z
    .union([z.number().meta({ type: "integer", minimum: min, maximum: max }), z.string()], { error: allowed })
    .transform(
      orIssue((input: number | string) => {
        const value = exactWhole(input);
        if (isRefusal(value)) return refuse(`${value.refused} ${allowed}`);
        return value < min || value > max
          ? refuse(`${quote(String(value))} is out of range. ${allowed}`)
          : Number(value);
      }),
    );
}

/** One of some words, in any letter case. */
export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, string> {
  const allowed = `Choose ${listOf(words, "or")}.`;
  return z
    .string({ error: allowed })
    .meta({ enum: [...words] })
    .transform(
      orIssue((typed: string) => {
        const spelled = tidy(typed).replace(/[ _]/g, "-");
        return words.find((word) => word === spelled) ?? refuse(`${quote(typed)} is not known. ${allowed}`);
      }),
    );
}

export function yesOrNo(): z.ZodBoolean {
  return z.boolean({ error: "Give true or false." });
}

/** The name of a player, a character or a tournament, or another line of text that people will read. */
export function displayName(noun: string = "name", longest: number = MAX_NAME_LENGTH): z.ZodType<string, string> {
  const allowed = `A ${noun} is text of 1 to ${longest} characters.`;
  return z
    .string({ error: allowed })
    .meta({ minLength: 1, maxLength: longest })
    .transform(
      orIssue((typed: string) => {
        const spaced = typed.replace(/\s+/g, " ").trim();
        // Composing takes quadratic time on a heap of accents, and could not make this much text short enough.
        const name = spaced.length > 8 * longest ? spaced : spaced.normalize("NFC");
        const length = [...name].length;
        if (UNPRINTABLE.test(name)) return refuse(`A ${noun} cannot hold control characters. ${allowed}`);
        if (BLANK.test(name)) return refuse(`The ${noun} is empty. ${allowed}`);
        return length > longest ? refuse(`That has ${length} characters. ${allowed}`) : name;
      }),
    );
}

/** The first few faults, each after the path of its field: "options.rows: Give a whole number from 1 to 26." */
export function describeIssues(error: z.ZodError, root: readonly PropertyKey[] = []): string {
  return error.issues
    .slice(0, 3)
    .map(({ path, message }) => {
      const field = z.core.toDotPath([...root, ...path]);
      return field === "" ? message : `${field}: ${message}`;
    })
    .join(" ");
}
