import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { LEVELS } from "../../functions/games/game.ts";
import { verdictFor } from "../../functions/matches/ending.ts";
import type { Match, Result } from "../../functions/matches/match.ts";
import { asPlayer } from "../api/session.ts";
import { handOver, type MatchRequest, useStartMatch } from "../api/start-match.ts";
import { findListing } from "../games/list.tsx";
import { reveal } from "../ui/motion.ts";
import { ErrorText } from "../ui/notice.tsx";
import { isRematchOffered } from "./status.tsx";

const REMATCH_ATTEMPTS = 5;
const HEADINGS = { won: "Victory", lost: "Not this time", drawn: "A draw", cancelled: "Withdrawn" } as const;

function Laurel(): JSX.Element {
  const leaves = [0, 1, 2, 3, 4].map((leaf) => (
    <path key={leaf} d="M-19 3q-9-4-6-13q8 4 6 13q7-4 5-11q-6 3-5 11" transform={`rotate(${leaf * 24 - 62})`} />
  ));
  return (
    <svg class="laurel" viewBox="-28 -28 56 56" aria-hidden="true">
      <g>{leaves}</g>
      <g transform="scale(-1 1)">{leaves}</g>
      <path d="m0-11 3 7 7.5.7-5.7 5 1.7 7.3L0 5l-6.5 4 1.7-7.3-5.7-5L-3-4z" />
    </svg>
  );
}

/** The end of a match, and what to do next. */
export function Finale({ match, result }: { match: Match; result: Result }): JSX.Element {
  const { start, run, busy, error } = useStartMatch();
  const { route } = useLocation();
  const card = useRef<HTMLElement>(null);
  // Focus goes to the card, not to a button, so that one key press too many starts nothing.
  useEffect(() => {
    card.current?.focus({ preventScroll: true });
    reveal(card.current);
  }, []);

  const { id, game, options, seat, seats, secondsPerMove } = match;
  const verdict = seat === null ? null : verdictFor(seat, result);
  const other = seat === null ? undefined : seats[1 - seat];
  const level = other?.kind === "computer" ? other.level : undefined;
  const harder = level && verdict === "won" ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;
  const again: MatchRequest = {
    game,
    options,
    level,
    secondsPerMove,
    first: seat === 1 ? "opponent" : "me",
    opponent: other?.kind === "open" ? "friend" : "computer",
  };
  const offered = isRematchOffered(match);
  // A withdrawn rematch is offered again from the match that it followed.
  const played = verdict === "cancelled" ? match.rematchOf : other?.kind === "player" ? id : null;
  const rematch = (of: string): Promise<boolean> =>
    run(async () => {
      const request = { param: { id: of }, json: {} };
      route(handOver(await asPlayer((api) => api.matches[":id"].rematch.$post(request), REMATCH_ATTEMPTS)));
    });

  return (
    <section ref={card} class={`panel finale ${verdict ?? ""}`} tabIndex={-1} aria-label="Result">
      {verdict === "won" && <Laurel />}
      <div class="finale-words">
        <h2>{verdict ? HEADINGS[verdict] : "Match over"}</h2>
        <p>{result.text}</p>
      </div>
      <div class="row">
        {played !== null ? (
          <button type="button" class="button primary" aria-disabled={busy} onClick={() => rematch(played)}>
            {offered ? "Accept rematch" : "Rematch"}
          </button>
        ) : (
          <button type="button" class="button primary" aria-disabled={busy} onClick={() => start(again)}>
            {seat === null ? "Play this game" : "Play again"}
          </button>
        )}
        {match.plies > 0 && (
          <a class="button" href={`/m/${id}/replay`}>
            Replay
          </a>
        )}
        {match.plies > 1 && seat !== null && findListing(game)?.reviewed && (
          <a class="button" href={`/m/${id}/replay?review`}>
            Review
          </a>
        )}
        {harder && (
          <button
            type="button"
            class="button quiet"
            aria-disabled={busy}
            onClick={() => start({ ...again, level: harder })}
          >
            Try {harder}
          </button>
        )}
      </div>
      <ErrorText error={error} />
    </section>
  );
}
