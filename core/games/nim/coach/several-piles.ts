import { listOf } from "../../../input/text.ts";
import { spell } from "../amount.ts";
import { after, isOver, type Move, type Position } from "../position.ts";
import { isMisereEnding, nimSum, valuer } from "../theory/sums.ts";
import { difference, safePair } from "../theory/wythoff.ts";
import type { Lesson } from "./lesson.ts";
import { endReason } from "./one-pile.ts";

const PAIRS = 5;

function explainWorth({ limit, takes }: Position, values: readonly bigint[]): string {
  const worths = listOf(values.map(spell), "and");
  if (takes) {
    return `An empty pile is worth 0, and any other the smallest worth that one take cannot turn it into: here ${worths}. `;
  }
  return limit === null ? "" : `Groups of ${spell(limit + 1n)} cancel out, so the piles are worth only ${worths}. `;
}

function explainColumns(position: Position, left: readonly bigint[], winning: Move | null): string {
  const plain = position.limit === null && position.takes === null;
  if (isMisereEnding(position, left)) {
    const ones = plain ? "single balls" : "piles worth 1, and none worth more";
    return `${winning ? "That leaves" : "You face"} an odd number of ${ones}. They go in turn, so the last falls to ${winning ? "them" : "you"}.`;
  }
  const split = `Split each ${plain ? "pile" : "worth"} into 1s, 2s, 4s and so on`;
  if (!winning) return `${split}: every size is already paired up. Any move breaks a pair, and they can mend it.`;
  const caution = position.misere
    ? ` Near the end, leave an odd number of ${plain ? "single balls" : "1s"} instead.`
    : "";
  return `${split}: this move pairs up every size. Any reply breaks a pair, and you can mend it.${caution}`;
}

export function teachColumns(position: Position, winning: Move | null): Lesson {
  const worth = valuer(position);
  const next = winning ? after(position, winning) : position;
  const values = position.piles.map(worth);
  const left = next.piles.map(worth);
  const picture = {
    kind: "columns",
    values: values.map(String),
    sum: String(nimSum(values)),
    after: left.map(String),
  } as const;
  const ballsLeft = next.piles.reduce((sum, pile) => sum + pile);
  if (ballsLeft === (position.misere ? 1n : 0n)) return { reason: endReason(position.misere, winning), picture };
  if (isOver(next)) return { reason: "That leaves them no move, so you win.", picture };
  return { reason: explainWorth(position, values) + explainColumns(position, left, winning), picture };
}

export function teachPairs(position: Position, winning: Move | null): Lesson {
  const gap = difference(winning ? after(position, winning) : position);
  const first = gap < PAIRS ? 0n : gap - BigInt(PAIRS >> 1);
  const pairs = Array.from({ length: PAIRS }, (_, step): [string, string] => {
    const [smaller, larger] = safePair(first + BigInt(step));
    return [String(smaller), String(larger)];
  });
  const target = Number(gap - first);
  const picture = { kind: "pairs", pairs, target } as const;
  if (gap === 0n) return { reason: endReason(false, winning), picture };
  const pair = pairs[target]?.map(spell).join(" and ");
  const reason = winning
    ? `That leaves ${pair}, a safe pair. No move leads from one safe pair to another, and you can always get back to one, down to 0 and 0.`
    : `You face ${pair}, a safe pair. No move of yours reaches another, and they can always get back to one.`;
  return { reason, picture };
}
