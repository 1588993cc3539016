/** The organiser's controls. References stay folded away, as this page is often on a projector. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STATUS_WORDS } from "../../core/competition/wording.ts";
import type { Standing } from "../../core/contract/tournament.ts";
import { counted } from "../../core/input/text.ts";
import { call } from "../requests/session.ts";
import { useAction } from "../ui/async.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { ErrorText } from "../ui/notice.tsx";
import { ATTEMPTS, JoinForm, ownStanding, type PanelProps } from "./entrant-panel.tsx";
import { type Length, LengthFields, lengthRequest } from "./length-fields.tsx";
import { Name } from "./name.tsx";

export function StartPanel({ tournament, accept }: PanelProps): JSX.Element {
  const { id, format, rounds, gamesEach, standings, warning } = tournament;
  const { run, busy, error } = useAction();
  const [changed, setChanged] = useState<Length | null>(null);
  const length = changed ?? { rounds: String(rounds), gamesEach };
  const json = changed ? lengthRequest(format, changed) : {};
  const start = (): Promise<void> =>
    call((api) => api.tournaments[":id"].start.$post({ param: { id }, json }), ATTEMPTS).then(accept);
  return (
    <div class="stack">
      <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(start)}>
        Start with {counted(standings.length, "entrant")}
      </button>
      <ErrorText error={error?.replace(/^\w+: /, "") ?? null} />
      {warning && <p class="muted">{warning}</p>}
      {!ownStanding(tournament) && (
        <details>
          <summary>Play in it yourself</summary>
          <JoinForm tournament={tournament} accept={accept} />
        </details>
      )}
      <details>
        <summary>Change the length</summary>
        <div class="stack">
          <LengthFields format={format} length={length} change={(changes) => setChanged({ ...length, ...changes })} />
        </div>
      </details>
    </div>
  );
}

export function OrganiserPanel({ tournament, accept }: PanelProps): JSX.Element {
  const { id, status, standings, references } = tournament;
  const { run, error } = useAction();
  const remove = ({ playerId }: Standing): Promise<void> =>
    call((api) => api.tournaments[":id"].entrants[":playerId"].$delete({ param: { id, playerId } }), ATTEMPTS).then(
      accept,
    );
  const end = (): Promise<void> =>
    call((api) => api.tournaments[":id"].end.$post({ param: { id }, json: {} }), ATTEMPTS).then(accept);
  const isOpen = status === "open";
  return (
    <details class="panel">
      <summary>Manage entrants, and see their references</summary>
      <div class="stack">
        <ul class="roll" aria-label="Entrants and references">
          {standings
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map((standing) => (
              <li key={standing.playerId}>
                <span>
                  <Name of={standing} />
                  <bdi class="muted">{standing.status === "deleted" ? "" : references?.[standing.playerId]}</bdi>
                </span>
                {status !== "finished" && standing.status === "in" ? (
                  <ConfirmButton
                    key={status}
                    label="Remove"
                    question={isOpen ? `${standing.name} leaves the list.` : `${standing.name} forfeits what is left.`}
                    onConfirm={() => run(() => remove(standing))}
                  />
                ) : (
                  <span class="muted">{STATUS_WORDS[standing.status]}</span>
                )}
              </li>
            ))}
        </ul>
        {status !== "finished" && (
          <ConfirmButton
            key={status}
            label={isOpen ? "Call it off" : "End it now"}
            question={
              isOpen
                ? "The invitation will stop working."
                : "The standings become final. Matches in progress will not count."
            }
            onConfirm={() => run(end)}
          />
        )}
        <ErrorText error={error} />
      </div>
    </details>
  );
}
