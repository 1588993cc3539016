import { chanceAt, commitmentOf } from "../../../core/fair/chance.ts";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { findGame } from "../../../core/games/list.ts";

const SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

/** A record as someone would write it by hand: no events and no result. */
export function bareRecord(game, options, moves) {
  return { format: 1, game, options, commitment: commitmentOf(SEED), seed: SEED, moves, result: null };
}

/** A whole match with every claim, played by the script and then by the computer at easy. */
function playedRecord(id, given, script = []) {
  const game = findGame(id);
  const options = game.options.parse(given);
  const moves = [];
  let state = game.start(options);
  while (!game.outcome(state)) {
    const ply = moves.length;
    const [seat] = game.toMove(state);
    const move =
      script[ply] || !game.opponent
        ? game.parseMove(script[ply] ?? "roll", state)
        : game.opponent.choose(game.view(state, seat, false), "easy", randomFromNumber(ply));
    const played = game.play(state, seat, move, chanceAt(SEED, `c${ply}`, ply));
    moves.push({
      seat,
      move: game.formatMove(played.recorded ?? move, state),
      clientSeed: `c${ply}`,
      events: played.events,
    });
    state = played.state;
  }
  return { ...bareRecord(id, options, moves), result: { ...game.outcome(state), text: "The end." } };
}

export const RECORDS = {
  craps: playedRecord("craps", { games: 3 }),
  "craps-table": playedRecord("craps-table", {}, ["bet pass 10; bet field 5; roll", "roll", "leave"]),
  nim: playedRecord("nim", { piles: [21] }, ["1", "2", "3"]),
  battleship: playedRecord("battleship", { rows: 4, columns: 4, ships: 1 }, ["place A1 across", "place B2 down"]),
};

export function changed(game, change) {
  const record = structuredClone(RECORDS[game]);
  change(record);
  return record;
}
