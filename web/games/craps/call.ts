import { decide } from "../../../core/games/craps/rules.ts";
import type { CrapsView, Dice } from "../../../core/games/craps/schemas.ts";

export interface Call {
  headline: string;
  detail: string;
  result: "win" | "loss" | null;
}

export function sumOf([first, second]: Dice): number {
  return first + second;
}

/** What the croupier would say of the latest roll. It needs only the view, so a reload says the same. */
export function callFor({ rolls, point, games }: CrapsView): Call {
  const [first, ...later] = rolls.map(sumOf);
  const sum = later.at(-1) ?? first;
  if (first === undefined || sum === undefined) {
    return { headline: "Roll the dice", detail: games === 1 ? "A single game" : `A series of ${games}`, result: null };
  }
  if (point !== null) {
    return later.length === 0
      ? { headline: `The point is ${point}`, detail: "Roll it again before a 7", result: null }
      : { headline: String(sum), detail: `Still looking for ${point}`, result: null };
  }
  const result = decide(later.length === 0 ? null : first, sum);
  const won = result === "win";
  if (later.length === 0) {
    return {
      headline: won ? `${sum}, a natural!` : `${sum}, craps`,
      detail: `${won ? "Won" : "Lost"} on the first roll`,
      result,
    };
  }
  return won
    ? { headline: `${sum}, a winner!`, detail: "The point came before a 7", result }
    : { headline: "Seven out", detail: `The 7 came before the ${first}`, result };
}
