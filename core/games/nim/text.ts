import { groupDigits } from "../../input/number.ts";
import { listOf } from "../../input/text.ts";
import { type Outcome, otherSeat, type Seat, type Voice } from "../game.ts";
import { spell } from "./amount.ts";
import { isOver, type Move, type Position, readPosition } from "./position.ts";
import { allowedTakes } from "./rules.ts";
import type { NimEvent, NimOptions, NimView } from "./schemas.ts";

/** A console draws a pile of up to this many. */
const DRAWN = 40n;

function fromPile(pile: NimEvent["pile"]): string {
  if (pile === undefined) return "";
  return pile === "both" ? " from both piles" : ` from pile ${pile}`;
}

/** What follows "take" in a sentence: "3", "3 from pile 2". */
export function describeTake({ count, from }: Move, { piles }: Position): string {
  return spell(count) + (piles.length === 1 ? "" : fromPile(from === "both" ? from : from + 1));
}

export function terms({ variant, piles, misere }: NimOptions): string {
  return `${misere ? "misère " : ""}${variant}, ${listOf(piles.map(spell), "and")}`;
}

export function narrate({ seat, count, pile }: NimEvent, voice: Voice): string {
  return `${voice.subject(seat)} took ${spell(count)}${fromPile(pile)}.`;
}

function quip(winner: Seat, misere: boolean, { reader, computer }: Voice): string {
  if (computer === winner) {
    return misere ? "It did say “after you”." : "It would take a bow too, if it had anything to bend.";
  }
  if (computer !== null) return "The computer has lost its marbles, and is asking for a recount.";
  if (misere) return "It always pays to leave the last one on the plate.";
  return reader === otherSeat(winner) ? "You have officially lost your marbles." : "Somebody has lost their marbles.";
}

export function conclude({ winner }: Outcome, { piles, misere }: NimView, voice: Voice): string {
  if (winner === null) return "Nobody won, and the balls are staying where they are.";
  const last = piles.every((pile) => pile === "0") ? "the last ball" : "the last move";
  const how = misere ? `by dodging ${last}` : `with ${last}`;
  return `${voice.subject(winner)} won ${how}! ${quip(winner, misere, voice)}`;
}

/** What the next move may be, in a sentence. */
export function describeRule(position: Position): string {
  const { variant, piles, limit, takes } = position;
  if (variant === "wythoff") return "Take from one pile, or equally from both.";
  if (variant === "fibonacci") return `Take ${allowedTakes(position, 0)}. A reply may take double.`;
  if (piles.length === 1) return `Take ${allowedTakes(position, 0)}.`;
  const amounts = takes ? listOf(takes, "or") : limit === null ? "any number" : `up to ${spell(limit)}`;
  return `Take ${amounts} from one pile.`;
}

export function describeGoal({ misere, takes }: Position): string {
  return `The last ${takes ? "move" : "ball"} ${misere ? "loses" : "wins"}.`;
}

function drawPile(pile: bigint): string {
  if (pile === 0n || pile > DRAWN) return groupDigits(pile);
  return `${String(pile).padEnd(2)}  ${"o".repeat(Number(pile)).replace(/o{5}(?=o)/g, "$& ")}`;
}

export function render(view: NimView): string {
  const position = readPosition(view);
  const { variant, piles } = position;
  const lines = piles.map((pile, index) => {
    if (piles.length > 1) return `Pile ${String(index + 1).padStart(String(piles.length).length)}: ${drawPile(pile)}`;
    return `Balls ${variant === "basket" ? "in the basket" : "left"}: ${drawPile(pile)}`;
  });
  if (!isOver(position)) lines.push(`${describeRule(position)} ${describeGoal(position)}`);
  return lines.join("\n");
}
