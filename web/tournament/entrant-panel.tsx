/** The visitor's own part: joining, waiting, playing and withdrawing. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STATUS_WORDS } from "../../core/competition/wording.ts";
import type { ShownPairing, Standing, Tournament } from "../../core/contract/tournament.ts";
import { asPlayer, call } from "../requests/session.ts";
import { useAction } from "../ui/async.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { useInviteInAddress } from "../ui/invite-link.ts";
import { ErrorText } from "../ui/notice.tsx";
import { TextField } from "../ui/text-field.tsx";

export const ATTEMPTS = 5;

export interface PanelProps {
  tournament: Tournament;
  accept(tournament: Tournament): void;
}

export function ownStanding({ standings, you }: Tournament): Standing | undefined {
  return standings.find(({ playerId }) => playerId === you?.playerId);
}

export function ownBoard({ status, pairings, you }: Tournament): ShownPairing | undefined {
  return status === "playing" && you
    ? pairings.findLast(({ players, reason }) => reason === null && players.includes(you.playerId))
    : undefined;
}

export function JoinForm({ tournament: { id }, accept, invite }: PanelProps & { invite?: string }): JSX.Element {
  const [name, setName] = useState("");
  const [reference, setReference] = useState("");
  const { run, busy, error } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    const json = { invite, name: name.trim() || undefined, reference };
    void run(() =>
      asPlayer((api) => api.tournaments[":id"].join.$post({ param: { id }, json }), ATTEMPTS).then(accept),
    );
  };
  return (
    <form class="stack" onSubmit={submit}>
      <TextField label="Your name, for all to see" placeholder="Optional" value={name} onInput={setName} />
      <TextField
        label="Real name or ID, for the organiser alone"
        placeholder="Optional"
        value={reference}
        onInput={setReference}
      />
      <ErrorText error={error} />
      <button type="submit" class="button primary" aria-disabled={busy}>
        Join the tournament
      </button>
    </form>
  );
}

function waitingWords(tournament: Tournament, { name, playerId, status }: Standing): string {
  if (status === "absent") return "You missed two rounds, so you are out. What you played still counts.";
  if (status !== "in")
    return `You ${status === "removed" ? "were " : ""}${STATUS_WORDS[status]}. What you played still counts.`;
  if (tournament.status === "open") return `You are in, as ${name}. Your board opens by itself at the start.`;
  const rests = tournament.byes.some((bye) => bye.playerId === playerId && bye.round === tournament.round);
  if (tournament.round === tournament.rounds && (rests || tournament.gamesEach === 1))
    return "You have played your last game. Others are still playing.";
  return `${rests ? "You sit this round out. " : ""}Your next board opens by itself when the others have finished.`;
}

export function EntrantPanel({ tournament, accept }: PanelProps): JSX.Element | null {
  const invite = useInviteInAddress();
  const own = ownStanding(tournament);
  const board = ownBoard(tournament);
  const { status, you } = tournament;
  if (status === "finished" || (!own && you?.organiser)) return null;
  if (board) {
    return (
      <a class="button primary" href={`/m/${board.matchId}`}>
        Go to your board
      </a>
    );
  }
  if (own)
    return (
      <p class="panel own" role="status">
        {waitingWords(tournament, own)}
      </p>
    );
  if (status === "playing")
    return invite ? <p class="panel">This tournament has started, so it is too late to join. You can watch.</p> : null;
  return (
    <div class="panel own">
      {invite ? (
        <JoinForm tournament={tournament} accept={accept} invite={invite} />
      ) : (
        <p>
          You are watching. To play, <a href="/join">type the code</a> or open the invitation.
        </p>
      )}
    </div>
  );
}

export function Withdraw({ tournament, accept }: PanelProps): JSX.Element | null {
  const { run, error } = useAction();
  const { id, status } = tournament;
  if (status === "finished" || ownStanding(tournament)?.status !== "in") return null;
  const withdraw = (): Promise<void> =>
    call((api) => api.tournaments[":id"].withdraw.$post({ param: { id }, json: {} }), ATTEMPTS).then(accept);
  return (
    <div class="stack">
      {/* Keyed, so that leaving before the start cannot turn into a forfeit under the player's finger. */}
      <ConfirmButton
        key={status}
        label="Withdraw"
        question={
          status === "open"
            ? "You can join again until it starts."
            : "You keep what you have played, and forfeit the rest."
        }
        onConfirm={() => run(withdraw)}
      />
      <ErrorText error={error} />
    </div>
  );
}
