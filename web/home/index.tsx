import "./home.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LISTINGS, type Listing } from "../games/list.tsx";
import { useStartMatch } from "../requests/start-match.ts";
import { ErrorText } from "../ui/notice.tsx";
import { useTitle } from "../ui/title.ts";
import { EntryList } from "./entry-list.tsx";
import { MatchList } from "./match-list.tsx";
import { entries, openMatches, refreshOpenMatches, urgency } from "./open-matches.ts";
import { Picture } from "./picture.tsx";

/** More, if that many have a clock or a person waiting on the player: those are all shown, and the last one played. */
const OPEN_SHOWN = 3;

interface CardProps {
  name: string;
  line: string;
  picture: string;
  broad?: boolean;
  error?: string | null;
  children: ComponentChildren;
}

function Card({ name, line, picture, broad, error = null, children }: CardProps): JSX.Element {
  return (
    <section class={broad ? "card broad" : "card"} aria-label={name}>
      <div class="card-picture">
        <Picture of={picture} />
      </div>
      <div class="card-body">
        <h2>{name}</h2>
        <p class="muted">{line}</p>
        <div class="row">{children}</div>
        <ErrorText error={error} />
      </div>
    </section>
  );
}

function GameCard({ id, name, line, picture, solo, seats, hasComputer }: Listing): JSX.Element | null {
  const { start, busy, error } = useStartMatch(() => import("../match/index.tsx"));
  if (!line) return null;
  const playsAlone = seats === 1 || hasComputer;
  return (
    <Card name={name} line={line} picture={picture} error={error}>
      {playsAlone && (
        <button
          type="button"
          class="button primary"
          aria-label={`Play ${name}`}
          aria-disabled={busy}
          onClick={() => start({ game: id })}
        >
          Play
        </button>
      )}
      {seats === 2 && (
        <button
          type="button"
          class={playsAlone ? "button quiet" : "button primary"}
          aria-label={`Invite a friend to ${name}`}
          onClick={() => start({ game: id, opponent: "friend" })}
        >
          Invite
        </button>
      )}
      {solo && (
        <button type="button" class="button quiet" aria-label={`Solo ${name}`} onClick={() => start({ game: solo })}>
          Solo
        </button>
      )}
      <a class="button quiet" href={`/new/${id}`} aria-label={`Customise ${name}`}>
        Customise
      </a>
    </Card>
  );
}

export function Home(): JSX.Element {
  useTitle(null);
  useEffect(() => {
    const refresh = (): void => void (document.hidden || refreshOpenMatches());
    refresh();
    addEventListener("visibilitychange", refresh);
    return () => removeEventListener("visibilitychange", refresh);
  }, []);
  const open = openMatches.value;
  const pressing = open.filter(urgency).length;
  const shown = Math.max(OPEN_SHOWN, pressing + 1);
  return (
    <div class="home stack">
      <div class="welcome">
        <h1>Pull up a chair.</h1>
        <p>Small classic games, played straight.</p>
      </div>
      {entries.value.length > 0 && <EntryList entries={entries.value.slice(0, OPEN_SHOWN)} />}
      {open.length > 0 && (
        <section class="stack" aria-label="Matches in progress">
          <MatchList matches={open.slice(0, shown)} />
          {open.length > shown && <a href="/me">All your matches</a>}
        </section>
      )}
      <div class="cards">
        {LISTINGS.map((listing) => (
          <GameCard key={listing.id} {...listing} />
        ))}
        <Card
          name="Characters"
          line="Build a roster, hand out powers, and wear one as your avatar."
          picture="workshop"
          broad
        >
          <a class="button" href="/characters">
            Open the workshop
          </a>
        </Card>
        <Card
          name="Craps simulator"
          line="See what a betting system really costs, over a million rolls."
          picture="simulator"
          broad
        >
          <a class="button" href="/simulator">
            Compare strategies
          </a>
        </Card>
      </div>
    </div>
  );
}
