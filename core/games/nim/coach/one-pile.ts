import { listOf } from "../../../input/text.ts";
import { balls, spell } from "../amount.ts";
import type { Move, Position } from "../position.ts";
import { findPattern, grundyValue } from "../theory/subtraction.ts";
import type { Lesson } from "./lesson.ts";

const RUNGS = 21n;
const TERMS = 6;

export function teachGroups({ piles: [pile = 0n], misere }: Position, limit: bigint, winning: Move | null): Lesson {
  const size = limit + 1n;
  const kept = misere ? 1n : 0n;
  const groups = (pile - kept) / size;
  const spare = (pile - kept) % size;
  const picture = {
    kind: "groups",
    size: Number(size),
    groups: String(groups),
    spare: Number(spare),
    kept: Number(kept),
  } as const;
  if (groups === 0n) return { reason: endReason(misere, winning), picture };
  const shape = `${spell(groups)} ${groups === 1n ? "group" : "groups"} of ${spell(size)}${misere ? " and the last ball" : ""}`;
  const reason = winning
    ? `That leaves ${spell(pile - spare)}: ${shape}. Whatever they take from a group, take the rest of it, and the last ball is ${misere ? "theirs" : "yours"}.`
    : `${spell(pile)} is exactly ${shape}. Whatever you take from a group, they can take the rest of it.`;
  return { reason, picture };
}

export function endReason(misere: boolean, winning: Move | null): string {
  if (!winning) return "Only the last ball is left, and you must take it.";
  return misere ? "That leaves them the last ball, which loses." : "That takes the last ball, and wins.";
}

export function teachLadder(
  { piles: [pile = 0n], misere }: Position,
  takes: readonly number[],
  winning: Move | null,
): Lesson {
  const pattern = findPattern(takes);
  const lowest = pile < RUNGS ? 0n : pile - RUNGS + 1n;
  const rungs = Array.from({ length: Number(pile - lowest) + 1 }, (_, step) => {
    const size = lowest + BigInt(step);
    return { pile: String(size), safe: grundyValue(pattern, size) === (misere ? 1n : 0n) };
  });
  const picture = { kind: "ladder", rungs, period: pattern.period } as const;
  const amounts = listOf(takes, "or");
  if (!winning) {
    return {
      reason: `You face ${spell(pile)}, a safe number: taking ${amounts} never reaches another safe one.`,
      picture,
    };
  }
  const left = pile - winning.count;
  const reason = takes.every((take) => take > left)
    ? "That leaves them no move, so you win."
    : `That leaves ${spell(left)}, a safe number: taking ${amounts} never reaches another safe one, ${misere ? "so keep leaving them until the last move is theirs" : "and you can always step back onto one"}.`;
  return { reason: left === 0n ? endReason(misere, winning) : reason, picture };
}

export function teachZeckendorf(
  { piles: [pile = 0n], limit }: Position,
  terms: readonly bigint[],
  winning: Move | null,
): Lesson {
  const shown = terms.slice(-TERMS);
  const omitted = terms.length - shown.length;
  const picture = { kind: "zeckendorf", terms: shown.map(String), omitted } as const;
  if (winning?.count === pile) return { reason: endReason(false, winning), picture };
  const most = spell(limit ?? pile);
  if (terms.length === 1) {
    return { reason: `${spell(pile)} is a Fibonacci number, and you may take only ${most}, not all of it.`, picture };
  }
  const [next = 0n, smallest = 0n] = terms.slice(-2);
  const sum = `In Fibonacci numbers, biggest first, ${spell(pile)} is ${omitted > 0 ? "… + " : ""}${shown.map(spell).join(" + ")}.`;
  const reason = winning
    ? `${sum} Take the smallest part: they may then take at most ${balls(2n * smallest)}, too few for the next part, ${spell(next)}.`
    : `${sum} To win you need the smallest part, ${spell(smallest)}, but you may take only ${most}.`;
  return { reason, picture };
}
