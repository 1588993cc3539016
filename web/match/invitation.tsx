import type { JSX } from "preact";
import { counted } from "../../functions/input/text.ts";
import type { Match } from "../../functions/matches/match.ts";
import { asPlayer } from "../api/session.ts";
import { useAction } from "../ui/async.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { ErrorText } from "../ui/notice.tsx";
import type { LiveMatch } from "./use-match.ts";

const JOIN_ATTEMPTS = 5;

/** The code rides in the fragment, which browsers and link previews never send to a server. */
function inviteInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("invite");
}

function Offer({ match, name, invite }: { match: Match; name: string; invite: string }): JSX.Element {
  const url = `${location.origin}/m/${match.id}#invite=${invite}`;
  return (
    <section class="panel stack call">
      <h2>Send this link to a friend</h2>
      <CopyField label="Invitation link" text={url} />
      {"share" in navigator && (
        <button
          type="button"
          class="button primary"
          onClick={() => navigator.share({ title: `Play ${name} with me`, url }).catch(() => {})}
        >
          Share
        </button>
      )}
      <p class="muted">The match starts when they accept. The link is good for a week.</p>
    </section>
  );
}

/** What stands between a visitor and the game while a seat is free, or was when their link was sent. */
export function Invitation({
  match,
  name,
  change,
}: {
  match: Match;
  name: string;
  change: LiveMatch["change"];
}): JSX.Element | null {
  const { run, busy, error } = useAction();
  const invite = inviteInAddress();
  if (match.invite) return <Offer match={match} name={name} invite={match.invite} />;
  if (match.seat !== null) {
    return match.status === "waiting" ? (
      <p class="panel call">You offered a rematch. It starts when your opponent accepts.</p>
    ) : null;
  }
  if (invite === null || match.status === "finished") return null;
  if (match.status === "playing") {
    // Our own acceptance may be announced before it is answered.
    return busy ? null : (
      <p class="panel call" role="alert">
        Someone else has taken the seat. You can watch the match.
      </p>
    );
  }

  const join = async (): Promise<void> => {
    await change(
      asPlayer((api) => api.matches[":id"].join.$post({ param: { id: match.id }, json: { invite } }), JOIN_ATTEMPTS),
    );
    history.replaceState(history.state, "", location.pathname);
  };
  const host = match.seats.find((holder) => holder.kind === "player");
  return (
    <section class="panel stack call">
      <h2>
        <bdi>{host?.name}</bdi> invites you to {name}
      </h2>
      {match.secondsPerMove !== null && <p>Each move has a limit of {counted(match.secondsPerMove, "second")}.</p>}
      <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(join)}>
        Accept and play
      </button>
      <ErrorText error={error} />
    </section>
  );
}
