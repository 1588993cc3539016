import type { JSX } from "preact";
import type { CrapsView } from "../../../core/games/craps/schemas.ts";

/** Past this many, the games are drawn small, so that a hundred fit. */
const LARGE_MARKS = 5;

const MARKS = { win: "M7 12.5l3.5 3.5 6.5-7.5", loss: "M8 8l8 8m0-8l-8 8" };

export function Tally({ view, over }: { view: CrapsView; over: boolean }): JSX.Element {
  const { games, game, tally, wins, losses } = view;
  return (
    <div class="row craps-tally">
      <p>
        <strong>
          Game {game} of {games}
        </strong>
        <span>
          {wins} won, {losses} lost
        </span>
      </p>
      <div class="craps-marks" data-many={games > LARGE_MARKS}>
        {Array.from({ length: games }, (_, index) => {
          const result = tally[index];
          const state = result ?? (index === tally.length && !over ? "playing" : "later");
          return (
            <svg key={index} viewBox="0 0 24 24" data-game={state} aria-hidden="true">
              <circle cx="12" cy="12" r="11" />
              {result && <path d={MARKS[result]} />}
            </svg>
          );
        })}
      </div>
    </div>
  );
}
