import * as z from "zod";
import { text } from "../games/schemas.ts";

export const time = text.meta({ format: "date-time" });
export const anyObject = z.record(text, z.unknown());
export const idParams = z.object({ id: text });

const KEY_ALLOWED = "Give 1 to 255 ASCII characters, such as a UUID.";

/** For a request that creates something. */
export const creationHeaders = z.object({
  "Idempotency-Key": z
    .string()
    .regex(/^[ -~]{1,255}$/, KEY_ALLOWED)
    .optional()
    .describe("Your own name for this request. A repeat with the same key gives the same thing back."),
});
