import type * as z from "zod";
import { schemas as battleship, fired } from "../battleship/schemas.ts";

const options = battleship.options.omit({ extraShot: true });

/** Battleship's, as seat 0 has it, so that one bot can play both games. The hidden fleet is seat 1's. */
const view = battleship.view.omit({ own: true, placed: true }).extend({
  target: battleship.view.shape.target.describe(`Rows of "." unknown, "%" miss, "X" hit and, at the end, "*" ship.`),
  rules: options,
});

export const schemas = { options, view, events: [fired] };

export type SoloOptions = z.infer<typeof options>;
export type SoloView = z.infer<typeof view>;
export type SoloEvent = z.infer<typeof fired>;
