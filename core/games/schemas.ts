/** What every game's schemas are built from. */
import * as z from "zod";
import { SEATS } from "./game.ts";

export const seat = z
  .union(
    SEATS.map((each) => z.literal(each)),
    { error: "Expected seat 0 or 1." },
  )
  .meta({ id: "Seat" });
// `.nullable()` on a named schema is lost from the OpenAPI document.
export const seatOrNull = z.union([seat, z.null()]);

export const text = z.string();
export const whole = z.int();
export const flag = z.boolean();
/** A whole number of any size. */
export const digits = z.string().regex(/^\d+$/);
export const hex32 = z.string().regex(/^[0-9a-fA-F]{64}$/, "Expected 64 hex digits.");

/** One for each seat, or two of anything. */
export function pair<Item extends z.ZodType>(item: Item): z.ZodTuple<[Item, Item], null> {
  return z.tuple([item, item]);
}

export function eventSchema<const Type extends string, Shape extends z.ZodRawShape>(
  types: readonly Type[],
  facts: Shape,
): z.ZodObject<{ type: z.ZodEnum<{ [Each in Type]: Each }>; seat: typeof seat } & Shape> {
  return z.object({ type: z.enum(types), seat, ...facts });
}

const ADVICE = { move: text.nullable().describe("Null where nothing can be advised."), text };

export function hintSchema<Shape extends z.ZodRawShape>(own: Shape): z.ZodObject<typeof ADVICE & Shape> {
  return z.object({ ...ADVICE, ...own });
}
