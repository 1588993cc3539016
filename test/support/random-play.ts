/** Matches played by the rules alone, for tests that hold for any game. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { chanceAt } from "../../core/fair/chance.ts";
import { randomFromNumber } from "../../core/fair/random.ts";
import { isRefusal } from "../../core/refusal.ts";
import { anyMove } from "./moves.ts";

const LONGEST = 220;

/** Frozen, so that a rule that changes its argument throws. */
export function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export function attempt(game, state, seat, text, chance) {
  const move = game.parseMove(text, state);
  return isRefusal(move) ? move : { move, ...game.play(state, seat, move, chance) };
}

export function playAtRandom(game, options, number) {
  const random = randomFromNumber(number);
  const seed = bytesToHex(Uint8Array.from({ length: 32 }, () => random.below(256)));
  const turns = [];
  let state = frozen(game.start(options));
  while (!game.outcome(state) && turns.length < LONGEST) {
    const movers = game.toMove(state);
    const seat = movers[random.below(movers.length)];
    const text = anyMove({ game: game.id, options, seat, view: game.view(state, seat, false) }, random, game);
    const ply = turns.length;
    const chance = () => chanceAt(seed, "", ply);
    const played = attempt(game, state, seat, text, chance());
    if (isRefusal(played)) throw new Error(`${text}: ${played.refused}`);
    turns.push({
      ...played,
      before: state,
      seat,
      ply,
      chance,
      text: game.formatMove(played.recorded ?? played.move, state),
    });
    state = frozen(played.state);
  }
  return { seed, turns, state };
}
