import { nim } from "../../../core/games/nim/index.ts";
import { describeIssues } from "../../../core/input/schema.ts";
import { isRefusal } from "../../../core/refusal.ts";

export const begin = (options) => nim.start(nim.options.parse(options));

export const viewOf = (state) => nim.view(state, 0, false);

export function optionsFault(options) {
  const parsed = nim.options.safeParse(options);
  return parsed.success ? null : describeIssues(parsed.error);
}

/** Nim draws no dice, so it is handed none. */
export function attempt(state, typed) {
  const move = nim.parseMove(typed, state);
  return isRefusal(move) ? move : nim.play(state, state.turn, move, undefined);
}

export function playAll(state, ...moves) {
  return moves.reduce((current, typed) => {
    const played = attempt(current, typed);
    if (isRefusal(played)) throw new Error(played.refused);
    return played.state;
  }, state);
}

/** Every list of `count` sizes from 0 to `most`. */
export function pileLists(count, most) {
  if (count === 0) return [[]];
  return pileLists(count - 1, most).flatMap((rest) => Array.from({ length: most + 1 }, (_, pile) => [pile, ...rest]));
}

/** Every set of 1 to 6 amounts from 1 to `most`. */
export function takeSets(most) {
  const amounts = Array.from({ length: most }, (_, index) => index + 1);
  return Array.from({ length: 2 ** most }, (_, mask) => amounts.filter((take) => mask & (1 << (take - 1)))).filter(
    (takes) => takes.length >= 1 && takes.length <= 6,
  );
}
