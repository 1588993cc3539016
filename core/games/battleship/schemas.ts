import * as z from "zod";
import { eventSchema, flag, hex32, hintSchema, pair, seatOrNull, text, whole } from "../schemas.ts";

const texts = z.array(text);

const options = z.object({
  rows: whole,
  columns: whole,
  ships: z.array(whole).describe("Lengths, in fleet order."),
  touching: flag.describe("False keeps ships apart, corners too."),
  extraShot: flag.describe("A hit or a sinking earns another shot."),
});

const placement = z
  .object({ row: whole, column: whole, direction: z.enum(["across", "down"]) })
  .describe("A ship's top or left cell, counted from 0, and the way that it runs from there.");
const fleet = z.array(placement).nullable();

const shot = z.object({
  cell: text.describe('Such as "B4".'),
  outcome: z.enum(["miss", "hit", "sunk"]),
  ship: text.optional().describe("The name of the ship, only when it sank."),
});

const view = z.object({
  phase: z.enum(["placing", "firing", "over"]),
  own: texts.describe(`Rows of "." water or unknown, "*" ship, "%" miss, "X" hit. For a spectator, seat 0's grid.`),
  target: texts.describe("The other grid."),
  seat: seatOrNull.describe("The viewer, or null for a spectator."),
  rules: options,
  ships: z.array(z.object({ name: text, length: whole })).describe("The fleet that each side has, in fleet order."),
  placed: pair(flag).describe("By seat."),
  shots: pair(z.array(shot)).describe("By the seat that fired them, in order."),
  sunk: pair(texts).describe("By the seat that sank them: the names of the ships, in the order that they sank."),
  fleets: pair(fleet).describe("By owner. Null if not placed, or hidden: until the end a viewer sees only their own."),
});

export const fired = eventSchema(["fired"], shot.shape);
const events = [eventSchema(["placed"], { seal: hex32 }), fired];

export const schemas = { options, view, events };

export const battleshipHint = hintSchema({
  cell: text.nullable().describe("While firing: the cell advised."),
  probabilities: z
    .array(z.array(z.number()))
    .nullable()
    .describe(
      "While firing: each cell's chance of holding a ship if the fleet was hidden at random, by row. A hit is 1 and a miss is 0.",
    ),
  exact: flag.describe("Whether `probabilities` count every fleet that fits the shots so far, or are estimates."),
  fleet: fleet.describe("While placing: the fleet that `move` places."),
});

export type BattleshipOptions = z.infer<typeof options>;
export type Placement = z.infer<typeof placement>;
export type Shot = z.infer<typeof shot>;
export type BattleshipView = z.infer<typeof view>;
/** All that one who fires needs to see. It may be a view of battleship-solo, which has no `extraShot`. */
export type TargetView = Pick<BattleshipView, "phase" | "target" | "seat" | "ships" | "shots" | "sunk" | "fleets"> & {
  rules: Omit<BattleshipOptions, "extraShot"> & { extraShot?: boolean };
};
export type Ship = BattleshipView["ships"][number];
export type BattleshipEvent = z.infer<(typeof events)[number]>;
export type BattleshipHint = z.infer<typeof battleshipHint>;
