import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShownPairing, Standing, Tournament } from "../../core/contract/tournament.ts";
import { markedName } from "../../core/match/voice.ts";
import { entrantsById, scoreOf } from "./boards.tsx";
import { Name, scoreText } from "./name.tsx";
import { ONE_COLUMN } from "./standings.tsx";

/** A round robin has a column for each opponent, and a Swiss one for each round. */
function Grid({ tournament }: { tournament: Tournament }): JSX.Element {
  const { format, round, standings, pairings, byes } = tournament;
  const entrant = entrantsById(tournament);
  const isSwiss = format === "swiss";
  const columns = isSwiss
    ? Array.from({ length: round }, (_, at) => at + 1)
    : standings.map(({ playerId }) => playerId);
  const cells = new Map<string, JSX.Element[]>();
  const add = (playerId: string, column: string | number, content: JSX.Element): void =>
    void cells.set(`${playerId} ${column}`, [...(cells.get(`${playerId} ${column}`) ?? []), content]);
  const link = (pairing: ShownPairing, own: Standing, other: Standing): JSX.Element => {
    const score = scoreOf(pairing, own.playerId);
    const words = `${score ?? "In play"}: ${own.name} against ${markedName(other)}, round ${pairing.round}`;
    if (pairing.matchId === null) return <span title={`${words}, by forfeit`}>{score}</span>;
    return (
      <a href={`/m/${pairing.matchId}`} title={words} aria-label={words}>
        {score ?? "…"}
      </a>
    );
  };
  for (const pairing of pairings) {
    for (const [own, other] of [pairing.players, pairing.players.toReversed()] as [string, string][])
      add(own, isSwiss ? pairing.round : other, link(pairing, entrant(own), entrant(other)));
  }
  for (const bye of byes) add(bye.playerId, bye.round, <span>bye</span>);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it.
    <section class="cross-table" tabIndex={0} aria-label="Every result">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{isSwiss ? "Round" : "Against"}</th>
            {columns.map((column, at) => (
              <th key={column} scope="col">
                {at + 1}
              </th>
            ))}
            <th scope="col">Points</th>
            <th scope="col">Buchholz</th>
            <th scope="col">
              <abbr title="Sonneborn-Berger">S-B</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, at) => (
            <tr key={standing.playerId}>
              <th scope="row">
                {!isSwiss && <span class="muted">{at + 1} </span>}
                <Name of={standing} />
              </th>
              {columns.map((column) => (
                <td key={column} class={column === standing.playerId ? "self" : undefined}>
                  {cells.get(`${standing.playerId} ${column}`)}
                </td>
              ))}
              <td>
                <strong>{scoreText(standing.points)}</strong>
              </td>
              <td>{standing.buchholz}</td>
              <td>{standing.sonnebornBerger}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A long one is drawn only when asked for: it can have ten thousand cells. */
export function CrossTable({ tournament }: { tournament: Tournament }): JSX.Element {
  const [open, setOpen] = useState(tournament.standings.length <= ONE_COLUMN);
  return (
    <details class="panel" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Cross table</summary>
      {open && <Grid tournament={tournament} />}
      <p class="muted">
        A win is 1 point and a draw a half{tournament.format === "swiss" && ", and a bye counts as won"}. Ties break by
        Buchholz, the points of the opponents met, and then by Sonneborn-Berger, the points of those beaten.
      </p>
    </details>
  );
}
