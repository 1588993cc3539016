/**
 * Looks for leaks by playing each hidden move another way, and comparing what everyone else sees. A move is hidden if it
 * is sealed, or if another seat is choosing at the same time. A game with no hidden move must show everyone one view.
 */
import { isDeepStrictEqual as same } from "node:util";
import { chanceAt } from "../../core/fair/chance.ts";
import { legalMoves, seatsOf } from "../../core/games/game.ts";
import { attempt, playAtRandom } from "./random-play.ts";

const MATCHES = 4;
const ALTERNATIVES = 4;
const OTHER_SEED = "ab".repeat(32);

const sealsIn = (events) => events.flatMap(({ seal }) => seal ?? []);
/** Seals differ whenever moves do, and may be shown anywhere. */
const unsealed = (value) => JSON.parse(JSON.stringify(value).replace(/"[0-9a-f]{64}"/g, '"seal"'));
const readersOf = (game) => [...seatsOf(game), null];

/** The same turn with other moves. Each has another client seed, which changes a move that is left to luck. */
function alternativesTo(game, seed, { before, seat, ply, text }) {
  return legalMoves(game, game.view(before, seat, false), seat)
    .slice(0, ALTERNATIVES)
    .map((move) => attempt(game, before, seat, move, chanceAt(seed, "other", ply)))
    .filter(({ move, recorded = move }) => game.formatMove(recorded, before) !== text);
}

/** Each check is [what leaks, whether all is well]. */
function* checkViews(game, hider, state, other, later) {
  const others = readersOf(game).filter((reader) => reader !== hider);
  const shown = (at) => unsealed(others.map((reader) => game.view(at, reader, false)));
  yield ["a view shows a hidden move", same(shown(state), shown(other))];
  // Both matches play on alike, until an event tells them apart in public.
  for (const { seat, text, chance, events, state: next } of later) {
    if (game.outcome(next) || !game.toMove(other).includes(seat)) return;
    const played = attempt(game, other, seat, text, chance());
    if (played.refused || !same(unsealed(played.events), unsealed(events))) return;
    other = played.state;
    yield ["a view shows a hidden move", same(shown(next), shown(other))];
  }
}

function* checkHiddenMove(game, seed, turn, later) {
  const { before, seat, ply, text, events, state } = turn;
  const isFirstOfTwo = game.toMove(before).length > 1;
  for (const other of alternativesTo(game, seed, turn)) {
    // The move that closes a round may reveal it, in events of its own.
    const kept = (all) => unsealed(isFirstOfTwo ? all : all.filter((event) => "seal" in event));
    yield ["an event shows a hidden move", same(kept(events), kept(other.events))];
    yield ["a seal does not bind its move", sealsIn(events).some((seal) => !sealsIn(other.events).includes(seal))];
    if (isFirstOfTwo || same(unsealed(events), unsealed(other.events)))
      yield* checkViews(game, seat, state, other.state, later);
  }
  const elsewhere = sealsIn(attempt(game, before, seat, text, chanceAt(OTHER_SEED, "", ply)).events);
  yield ["a seal can be worked out without the seed", !sealsIn(events).some((seal) => elsewhere.includes(seal))];
}

function* checkMatch(game, { seed, turns }) {
  let hasSecret = false;
  for (const [at, turn] of turns.entries()) {
    const isHidden = sealsIn(turn.events).length > 0 || game.toMove(turn.before).length > 1;
    hasSecret ||= isHidden;
    if (isHidden) yield* checkHiddenMove(game, seed, turn, turns.slice(at + 1));
    if (hasSecret) continue;
    const [first, ...rest] = readersOf(game).map((reader) => ({ ...game.view(turn.state, reader, false), seat: null }));
    yield ["views differ, though nothing is sealed", rest.every((view) => same(view, first))];
  }
  const seals = turns.flatMap(({ events }) => sealsIn(events));
  if (seals.length > 0) yield ["a seal repeats when its move does", new Set(seals).size === seals.length];
}

export function checkSecrecy(game, options) {
  const checks = Array.from({ length: MATCHES }, (_, number) => [
    ...checkMatch(game, playAtRandom(game, options, number)),
  ]).flat();
  return {
    comparisons: checks.length,
    leaks: [...new Set(checks.filter(([, holds]) => !holds).map(([leak]) => leak))],
  };
}
