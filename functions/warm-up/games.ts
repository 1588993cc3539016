import { privateRandom } from "../../core/fair/chance.ts";
import type { Game } from "../../core/games/game.ts";
import { playMove } from "../../core/match/advance.ts";
import { isRefusal } from "../../core/refusal.ts";
import type { StoredMatch } from "../../db/match-reads.ts";
import { newMatch } from "../matches/create.ts";
import { matchText, present } from "../matches/present.ts";

const SEED = "00".repeat(32);
const MOVES = 8;

function opened(game: Game, options: unknown): StoredMatch {
  const { match } = newMatch(
    {
      id: "",
      game: game.id,
      options: game.options.parse(options),
      opposition: game.opponent ? "expert" : "house",
      secondsPerMove: null,
      rematchOf: null,
      invitee: null,
    },
    { creatorId: "", seat: 0, seed: SEED, now: 0 },
  );
  return { ...match, occupants: [null, null], sequel: null };
}

function played(game: Game, options: unknown, opening: readonly string[] = []): StoredMatch {
  let match = opened(game, options);
  for (let made = 0; made < MOVES && match.status === "playing"; made++) {
    const hint = game.coach.hint(present(match, 0, 0).view, privateRandom(SEED, "hint", match.plies));
    const move = opening[made] ?? hint.move;
    if (move === null) break;
    const change = playMove(game, match, { seat: 0, move, clientSeed: "", now: 0 });
    if (isRefusal(change)) throw new Error(`The warm-up of ${game.id} made an illegal move: ${change.refused}`);
    match = change.match;
  }
  matchText(present(match, 0, 0));
  return match;
}

/** Plays the first few moves of each preset, then of the default game, which it gives. Nothing is stored. */
export function rehearse(game: Game): StoredMatch {
  for (const { options } of game.presets) played(game, options);
  return played(game, {}, game.rehearsal);
}
