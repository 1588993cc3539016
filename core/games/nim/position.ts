import type { NimView } from "./schemas.ts";
import type { Variant } from "./variants.ts";

export const MAX_PILES = 10;
export const MAX_TAKES = 6;
export const LARGEST_TAKE = 12;

/** A view with its numbers read. */
export interface Position {
  variant: Variant;
  piles: readonly bigint[];
  misere: boolean;
  limit: bigint | null;
  takes: readonly number[] | null;
}

export interface Move {
  count: bigint;
  /** The index of a pile, from 0. */
  from: number | "both";
}

export function readPosition({ variant, piles, misere, limit, takes }: NimView): Position {
  return {
    variant,
    piles: piles.map(BigInt),
    misere,
    limit: limit === undefined ? null : BigInt(limit),
    takes: takes ?? null,
  };
}

export function touches(move: Move, index: number): boolean {
  return move.from === index || move.from === "both";
}

/** How many balls a move from there has to choose from. */
export function available({ piles }: Position, from: Move["from"]): bigint {
  const [first = 0n, second = 0n] = piles;
  return piles[from === "both" ? Number(second < first) : from] ?? 0n;
}

/** The most that may be taken from there: 0 if nothing may. */
export function largestTake(position: Position, from: Move["from"]): bigint {
  const { limit, takes } = position;
  const left = available(position, from);
  if (takes) return BigInt(takes.findLast((take) => take <= left) ?? 0);
  return limit !== null && limit < left ? limit : left;
}

export function smallestTake({ takes }: Position): bigint {
  return BigInt(takes?.[0] ?? 1);
}

/** Everywhere that a move can be made from. None means that the game is over. */
export function sources(position: Position): Move["from"][] {
  const all: Move["from"][] = [...position.piles.keys()];
  if (position.variant === "wythoff") all.push("both");
  return all.filter((from) => largestTake(position, from) > 0n);
}

export function isOver(position: Position): boolean {
  return sources(position).length === 0;
}

export function isLegal(position: Position, { count, from }: Move): boolean {
  if (from === "both" && position.variant !== "wythoff") return false;
  if (count < 1n || count > largestTake(position, from)) return false;
  return position.takes?.includes(Number(count)) ?? true;
}

export function after(position: Position, move: Move): Position {
  return {
    ...position,
    piles: position.piles.map((pile, index) => (touches(move, index) ? pile - move.count : pile)),
    limit: position.variant === "fibonacci" ? 2n * move.count : position.limit,
  };
}

/** Pile by pile, the smallest takes first. There may be more than could ever be listed. */
export function* allMoves(position: Position): Generator<Move> {
  for (const from of sources(position)) {
    const most = largestTake(position, from);
    for (let count = 1n; count <= most; count++) if (isLegal(position, { count, from })) yield { count, from };
  }
}
