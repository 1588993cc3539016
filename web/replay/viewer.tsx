import "../match/match.css";
import "./replay.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Testimony } from "../../client/testimony.ts";
import { type Review, type Seat, seatsOf, type Voice } from "../../functions/games/game.ts";
import { resultOf } from "../../functions/matches/narration.ts";
import { type Replay, stateAfter } from "../../functions/matches/replay.ts";
import { reviewOf } from "../../functions/matches/transcript.ts";
import { useGamePage } from "../games/use-game-page.ts";
import { Choices } from "../ui/choices.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { Proof } from "./proof.tsx";
import { NoteOnNextMove, ReviewNotes } from "./review.tsx";
import { Stepper } from "./stepper.tsx";

interface ViewerProps {
  id: string;
  replay: Replay;
  voice: Voice;
  testimony: Testimony | null;
  /** Shows the proof without being asked. */
  verifyAtOnce?: boolean;
  startAt?: number;
  onStep?(at: number): void;
  /** Ways to pass the replay on. */
  children?: ComponentChildren;
}

export function Viewer({
  id,
  replay,
  voice,
  testimony,
  verifyAtOnce = false,
  startAt = 0,
  onStep,
  children,
}: ViewerProps): JSX.Element {
  const { game, steps, outcome, ending, record } = replay;
  const { value: page, error } = useGamePage(game.id);
  const [at, setAt] = useState(Math.min(startAt, steps.length));
  const [side, setSide] = useState<Seat>(voice.reader ?? (voice.computer === 0 ? 1 : 0));
  const [reviewing, setReviewing] = useState(false);
  const [verifying, setVerifying] = useState(verifyAtOnce || replay.failure !== null);
  const review = useMemo((): Review | null => (reviewing ? reviewOf(replay, side) : null), [replay, side, reviewing]);
  if (error) return <Notice title="This replay cannot be shown" text={error.message} reload />;
  if (!page) return <Loading />;

  const step = (to: number): void => {
    setAt(to);
    onStep?.(to);
  };
  const over = at === steps.length && outcome !== null;
  const view = game.view(stateAfter(replay, at), side, over);
  const events = (steps[at - 1]?.events ?? []).map((event) => ({ ...event, text: game.narrate(event, voice) }));
  const told = [...events.map(({ text }) => text), over ? resultOf(game, outcome, ending, view, voice).text : ""]
    .join(" ")
    .trim();
  const note = review?.notes.find(({ ply }) => ply === at);
  const names = seatsOf(game).map(voice.subject);

  return (
    <div class={page.wide ? "match wide replay" : "match replay"}>
      <div class="match-main stack">
        <div class="match-head">
          <div class="match-title">
            <h1>{game.name}</h1>
            <span class="muted">Replay</span>
          </div>
          <p class="match-status">
            <span>{at === 0 ? "The start" : `Move ${at} of ${steps.length}`}</span>
          </p>
        </div>
        <Stepper at={at} of={steps.length} onStep={step} />
        <page.Board
          key={side}
          id={`replay-${id}`}
          options={record.options as never}
          view={view as never}
          events={events as never}
          version={at}
          seat={side}
          names={names}
          over={over}
          canMove={false}
          busy={false}
          send={async () => false}
          error={null}
          hint={(note?.hint ?? null) as never}
        />
      </div>
      <div class="match-side stack">
        <div class="stack replay-words" aria-live="polite">
          <p class="panel">{told || "Step forward to see each move."}</p>
          {note && <NoteOnNextMove note={note} />}
        </div>
        {game.coach.review && (
          <section class="panel stack" aria-label="Review">
            <Choices
              legend="Seen from the side of"
              value={side}
              choices={seatsOf(game).map((seat) => [seat, voice.subject(seat)] as const)}
              onChange={setSide}
            />
            <button type="button" class="button" aria-expanded={reviewing} onClick={() => setReviewing(!reviewing)}>
              Review with the coach
            </button>
            <div aria-live="polite">{review && <ReviewNotes review={review} at={at} onStep={step} />}</div>
          </section>
        )}
        <section class="panel stack" aria-label="Proof">
          <button type="button" class="button" aria-expanded={verifying} onClick={() => setVerifying(!verifying)}>
            Verify
          </button>
          <div aria-live="polite">{verifying && <Proof replay={replay} testimony={testimony} />}</div>
        </section>
        {children}
      </div>
    </div>
  );
}
