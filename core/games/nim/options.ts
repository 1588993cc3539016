import * as z from "zod";
import { exactWhole, fields, oneOf, orIssue, wholeNumber, yesOrNo } from "../../input/schema.ts";
import { isRefusal, type Refusal, refuse } from "../../refusal.ts";
import { parseAmount } from "./amount.ts";
import { isOver, LARGEST_TAKE, MAX_PILES, MAX_TAKES, readPosition } from "./position.ts";
import { start } from "./rules.ts";
import type { NimOptions } from "./schemas.ts";
import { DEFAULT_TAKES, SETUPS, VARIANTS } from "./variants.ts";

const SMALLEST_BASKET = 16n;
const PILE = "A pile is a whole number of up to 1,000 digits, such as 21, 1,000 or 10^100.";
const PILES = `Give a list of 1 to ${MAX_PILES} piles, such as [3, 4, 5].`;
const TAKES = `Give a list of 1 to ${MAX_TAKES} amounts, each from 1 to ${LARGEST_TAKE}, such as [1, 3, 4].`;

type Fault = [field: keyof NimOptions, message: string];

function readPile(input: number | string): string | Refusal {
  const pile = typeof input === "string" ? parseAmount(input) : exactWhole(input);
  return isRefusal(pile) ? refuse(`${pile.refused} ${PILE}`) : String(pile);
}

/** What is wrong with fields that are each good alone. */
function findFault(options: NimOptions): Fault | null {
  const { variant, piles, maxTake, takes, misere } = options;
  const { pileCount, allowsMisere } = SETUPS[variant];
  if (maxTake !== undefined && variant !== "heaps") {
    return ["maxTake", `Only the heaps variant has maxTake; leave it out for ${variant}.`];
  }
  if (takes !== undefined && variant !== "subtraction") {
    return ["takes", `Only the subtraction variant has takes; leave it out for ${variant}.`];
  }
  if (misere && !allowsMisere) {
    return ["misere", `The ${variant} variant has no misère form; basket, heaps and subtraction do.`];
  }
  if (pileCount !== null && piles.length !== pileCount) {
    const needed = pileCount === 1 ? "one pile" : "two piles";
    return ["piles", `The ${variant} variant has ${needed}, not ${piles.length}; heaps takes 1 to ${MAX_PILES}.`];
  }
  if (variant === "basket" && piles.some((pile) => BigInt(pile) < SMALLEST_BASKET)) {
    return ["piles", `The basket must hold more than 15 balls, so ${piles[0]} is too few.`];
  }
  if (isOver(readPosition(start(options)))) {
    const least = variant === "fibonacci" ? 2 : (takes?.[0] ?? 1);
    return ["piles", `Nobody could make a first move: a pile must hold at least ${least}.`];
  }
  return null;
}

const pile = z
  .union([z.number().meta({ type: "integer", minimum: 0 }), z.string()], { error: PILE })
  .transform(orIssue(readPile));

export const options: z.ZodType<NimOptions> = fields({
  variant: oneOf(VARIANTS).prefault("basket"),
  piles: z.array(pile, { error: PILES }).min(1, PILES).max(MAX_PILES, PILES).optional(),
  maxTake: wholeNumber(1, 1_000_000_000).optional(),
  takes: z.array(wholeNumber(1, LARGEST_TAKE), { error: TAKES }).min(1, TAKES).max(MAX_TAKES, TAKES).optional(),
  misere: yesOrNo().prefault(false),
}).transform(({ variant, piles, maxTake, takes, misere }, context) => {
  const amounts = takes ?? (variant === "subtraction" ? DEFAULT_TAKES : undefined);
  const filled: NimOptions = {
    variant,
    piles: piles ?? [...SETUPS[variant].piles],
    ...(maxTake !== undefined && { maxTake }),
    ...(amounts && { takes: [...new Set(amounts)].sort((a, b) => a - b) }),
    misere,
  };
  const fault = findFault(filled);
  if (fault) context.addIssue({ code: "custom", path: [fault[0]], message: fault[1] });
  return filled;
});
