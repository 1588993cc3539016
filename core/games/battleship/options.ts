import * as z from "zod";
import { fields, wholeNumber, yesOrNo } from "../../input/schema.ts";
import { tidy } from "../../input/text.ts";
import { CLASSIC_SHIPS, type FleetRules, MAX_SHIPS } from "./fleet.ts";
import { MAX_SIDE } from "./grid.ts";
import { whyNoRoom } from "./placement/fit.ts";
import type { BattleshipOptions } from "./schemas.ts";

const COUNTED_LENGTH = 3;
const ALLOWED = `Give a list of 1 to ${MAX_SHIPS} lengths, such as [5, 4, 3, 3, 2], or a count of ships of length ${COUNTED_LENGTH}.`;

const shipCount = wholeNumber(1, MAX_SHIPS).transform((count) => new Array<number>(count).fill(COUNTED_LENGTH));
const shipLengths = z.array(wholeNumber(1, MAX_SIDE));

/** A form sends its list as text: "5, 4, 3". One number alone is a count, and "[5]" or "5," is one ship. */
function listed(input: number | string | unknown[]): number | string | unknown[] {
  if (typeof input !== "string" || !/[ ,;[]/.test(tidy(input))) return input;
  return tidy(input)
    .replace(/^\[|\]$/g, "")
    .split(/[ ,;]+/)
    .filter((length) => length !== "");
}

function readShips(input: number | string | unknown[], context: z.RefinementCtx): number[] {
  const ships = listed(input);
  if (Array.isArray(ships) && (ships.length === 0 || ships.length > MAX_SHIPS)) {
    context.addIssue({ code: "custom", message: `That is ${ships.length} ships. ${ALLOWED}` });
    return z.NEVER;
  }
  const parsed = (Array.isArray(ships) ? shipLengths : shipCount).safeParse(ships);
  if (parsed.success) return parsed.data;
  for (const { message, path } of parsed.error.issues) {
    context.addIssue({ code: "custom", path, message: path.length > 0 ? message : `${message} ${ALLOWED}` });
  }
  return z.NEVER;
}

const ships = z
  .union(
    [
      z.array(z.unknown().meta({ type: "integer", minimum: 1, maximum: MAX_SIDE })).meta({ maxItems: MAX_SHIPS }),
      z.number().meta({ type: "integer", minimum: 1, maximum: MAX_SHIPS }),
      z.string(),
    ],
    { error: ALLOWED },
  )
  .transform(readShips);

/** The options that decide where ships may lie. */
export const FLEET_FIELDS = {
  rows: wholeNumber(1, MAX_SIDE).prefault(10),
  columns: wholeNumber(1, MAX_SIDE).prefault(10),
  ships: ships.prefault([...CLASSIC_SHIPS]),
  touching: yesOrNo().default(true),
};

export function mustFit<Rules extends FleetRules>(rules: Rules, context: z.RefinementCtx): Rules {
  const reason = whyNoRoom(rules);
  if (reason !== null) context.addIssue({ code: "custom", path: ["ships"], message: reason });
  return rules;
}

export const options: z.ZodType<BattleshipOptions> = fields({
  ...FLEET_FIELDS,
  extraShot: yesOrNo().default(false),
}).transform(mustFit);
