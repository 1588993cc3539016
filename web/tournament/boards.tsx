import type { JSX } from "preact";
import { FORFEIT, pointsFor } from "../../core/competition/course.ts";
import type { ShownPairing, Standing, Tournament } from "../../core/contract/tournament.ts";
import type { Seat } from "../../core/games/game.ts";
import { ENDED_BY } from "../home/match-list.tsx";
import { Name, scoreText } from "./name.tsx";

/** Null until there is a result. */
export function scoreOf({ players, winner, reason }: ShownPairing, playerId: string): string | null {
  if (reason === null) return null;
  const seatOf = (id: string): Seat => players.indexOf(id) as Seat;
  return scoreText(pointsFor(seatOf(playerId), { winner: winner === null ? null : seatOf(winner), reason }));
}

export function entrantsById({ standings }: Tournament): (playerId: string) => Standing {
  const byId = new Map(standings.map((standing) => [standing.playerId, standing]));
  return (playerId) => byId.get(playerId) as Standing;
}

function actionOf({ reason }: ShownPairing): string {
  if (reason === null) return "watch";
  return reason === FORFEIT ? "forfeit" : (ENDED_BY[reason] ?? "replay");
}

/** The matches of the round in hand, the latest game of each pairing first. */
export function Boards({ tournament }: { tournament: Tournament }): JSX.Element {
  const { round, gamesEach, pairings, byes } = tournament;
  const entrant = entrantsById(tournament);
  const boards = pairings.filter((pairing) => pairing.round === round).sort((a, b) => b.game - a.game);
  const bye = byes.find((each) => each.round === round);
  return (
    <section class="stack boards">
      <h2>Round {round}</h2>
      <ul>
        {boards.map((pairing) => {
          const { matchId, players, game, winner, reason } = pairing;
          return (
            <li key={`${round} ${game} ${players}`}>
              <a href={matchId === null ? undefined : `/m/${matchId}`}>
                {players.map((playerId) => (
                  <span key={playerId} class={winner === playerId ? "side won" : "side"}>
                    <Name of={entrant(playerId)} /> {scoreOf(pairing, playerId)}
                  </span>
                ))}
                <span class={reason === null ? "badge strong" : "badge"}>
                  {gamesEach > 1 && `game ${game}: `}
                  {actionOf(pairing)}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
      {bye && (
        <p class="muted">
          <Name of={entrant(bye.playerId)} /> sits this round out.
        </p>
      )}
    </section>
  );
}
