import type { Random } from "../../fair/random.ts";
import type { Level } from "../game.ts";
import {
  after,
  isOver,
  largestTake,
  type Move,
  type Position,
  readPosition,
  smallestTake,
  sources,
} from "./position.ts";
import type { NimView } from "./schemas.ts";
import { stallingMove, winningMove } from "./strategy.ts";

/** How often medium overlooks a winning move that does not settle the game at once. */
const OVERSIGHT = 0.3;
/** How many random moves medium weighs, looking for one that is no plain blunder. */
const GLANCES = 8;

function bigBelow(bound: bigint, random: Random): bigint {
  const bits = bound.toString(2).length;
  for (;;) {
    let hex = "0x";
    for (let drawn = 0; drawn < bits; drawn += 32) hex += random.uint32().toString(16).padStart(8, "0");
    const value = BigInt.asUintN(bits, BigInt(hex));
    if (value < bound) return value;
  }
}

/** Every legal move is as likely as any other. */
function randomMove(position: Position, random: Random): Move {
  const { takes } = position;
  const choices = sources(position).map((from) => {
    const most = largestTake(position, from);
    return { from, moves: takes ? BigInt(takes.indexOf(Number(most)) + 1) : most };
  });
  const total = choices.reduce((sum, { moves }) => sum + moves, 0n);
  let index = total > 0n ? bigBelow(total, random) : 0n;
  for (const { from, moves } of choices) {
    if (index < moves) return { count: takes ? BigInt(takes[Number(index)] as number) : index + 1n, from };
    index -= moves;
  }
  throw new RangeError("The game is over.");
}

/** Whether the player to move has lost, or has no move but to lose. */
function isBeaten(position: Position): boolean {
  if (!position.misere) return isOver(position);
  const count = smallestTake(position);
  return !isOver(position) && sources(position).every((from) => isOver(after(position, { count, from })));
}

/** Whether the player to move has won, or can take the last ball and win. */
function isGift(position: Position): boolean {
  if (position.misere) return isOver(position);
  return sources(position).some((from) => isOver(after(position, { count: largestTake(position, from), from })));
}

function mediumMove(position: Position, random: Random): Move {
  const winning = winningMove(position);
  if (winning && (isBeaten(after(position, winning)) || random.fraction() >= OVERSIGHT)) return winning;
  for (let glance = 0; glance < GLANCES; glance++) {
    const move = randomMove(position, random);
    if (!isGift(after(position, move))) return move;
  }
  return winning ?? stallingMove(position);
}

export function choose(view: NimView, level: Level, random: Random): Move {
  const position = readPosition(view);
  if (level === "easy") return randomMove(position, random);
  return level === "medium" ? mediumMove(position, random) : (winningMove(position) ?? stallingMove(position));
}
