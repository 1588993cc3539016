import { quote, tidy } from "../../input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../refusal.ts";
import { parseAmount } from "./amount.ts";
import { allMoves, available, type Move, type Position, readPosition, sources } from "./position.ts";
import type { NimView } from "./schemas.ts";

const BOTH = /^(?:both|each)(?: (?:pile|row|heap)s?)?$/;
const NUMBERED = /^(?:the )?(?:(?:pile|row|heap) ?)?#?(\d+)(?:st|nd|rd|th)?(?: (?:pile|row|heap))?$/;

function usage({ variant, piles }: Position): string {
  if (piles.length === 1) return 'Write a move as "take 3", or just "3".';
  const both = variant === "wythoff" ? ', or as "take 3 from both"' : "";
  return `Write a move as "take 3 from 2", with a pile from 1 to ${piles.length}${both}.`;
}

function parseSource(text: string | undefined, position: Position): Move["from"] | Refusal {
  if (text === undefined) {
    const [only = 0, another] = sources(position);
    return another === undefined ? only : refuse("That could mean more than one pile.");
  }
  if (BOTH.test(text)) return "both";
  if (text === "the basket" && position.variant === "basket") return 0;
  const number = Number(NUMBERED.exec(text)?.[1]);
  return number >= 1 && number <= position.piles.length ? number - 1 : refuse(`There is no pile ${quote(text)}.`);
}

function parseWords(typed: string, position: Position): Move | Refusal {
  const [amount = "", source, ...surplus] = tidy(typed)
    .replace(/^take ?/, "")
    .split(/ ?from ?/);
  if (surplus.length > 0) return refuse(`${quote(typed)} is not one move.`);
  const count = amount === "all" ? null : parseAmount(amount.replace(/ balls?$/, ""));
  if (isRefusal(count)) return count;
  const from = parseSource(source, position);
  return isRefusal(from) ? from : { count: count ?? available(position, from), from };
}

export function parseMove(typed: string, view: NimView): Move | Refusal {
  const position = readPosition(view);
  const move = parseWords(typed, position);
  return isRefusal(move) ? refuse(`${move.refused} ${usage(position)}`) : move;
}

export function formatMove({ count, from }: Move, { piles }: NimView | Position): string {
  if (from === "both") return `take ${count} from both`;
  return piles.length === 1 ? `take ${count}` : `take ${count} from ${from + 1}`;
}

export function* legal(view: NimView): Generator<string> {
  for (const move of allMoves(readPosition(view))) yield formatMove(move, view);
}
