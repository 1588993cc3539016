import type { JSX } from "preact";
import type { Entry } from "../../core/contract/tournament.ts";
import { Picture } from "./picture.tsx";

export function EntryList({ entries }: { entries: readonly Entry[] }): JSX.Element {
  return (
    <ul class="match-list" aria-label="Your tournaments">
      {entries.map(({ id, name, game, status, round, organiser }) => (
        <li key={id}>
          <a href={`/t/${id}`}>
            <Picture of={game} />
            <span>
              <strong>{name}</strong>
              <span class="muted">{organiser ? "Your tournament" : "Tournament"}</span>
            </span>
            <span class={status === "open" ? "badge strong" : "badge"}>
              {status === "playing" ? `round ${round}` : status === "open" ? "about to start" : "over"}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
