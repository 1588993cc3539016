import "../match/match.css";
import "../match/cramped.css";
import "./replay.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Review, type Seat, seatsOf, type Voice } from "../../core/games/game.ts";
import { resultOf } from "../../core/match/narration.ts";
import { type Replay, stateAfter } from "../../core/match/replay.ts";
import { reviewOf } from "../../core/match/transcript.ts";
import { useGamePage } from "../games/use-game-page.ts";
import { Choices } from "../ui/choices.tsx";
import { reveal } from "../ui/motion.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { NoteOnNextMove, ReviewNotes, worthALook } from "./review.tsx";
import { Stepper } from "./stepper.tsx";

interface ViewerProps {
  id: string;
  replay: Replay;
  voice: Voice;
  /** How many moves have been played in the position on show. */
  at: number;
  onStep(at: number): void;
  /** Opens with the coach's review. */
  reviewAtOnce?: boolean;
  /** More panels for the side. */
  children?: ComponentChildren;
}

export function Viewer({ id, replay, voice, at, onStep, reviewAtOnce = false, children }: ViewerProps): JSX.Element {
  const { game, steps, outcome, ending, record } = replay;
  const { value: page, error } = useGamePage(game.id);
  const head = useRef<HTMLDivElement>(null);
  const main = useRef<HTMLDivElement>(null);
  const [side, setSide] = useState<Seat>(voice.reader ?? (voice.computer === 0 ? 1 : 0));
  const [reviewing, setReviewing] = useState(reviewAtOnce);
  const review = useMemo((): Review | null => (reviewing ? reviewOf(replay, side) : null), [replay, side, reviewing]);
  if (error) return <Notice title="This replay cannot be shown" text={error.message} reload />;
  if (!page) return <Loading />;

  const show = (to: number): void => {
    onStep(to);
    reveal(head.current);
  };
  const over = at === steps.length && outcome !== null;
  const view = game.view(stateAfter(replay, at), side, over);
  const events = (steps[at - 1]?.events ?? []).map((event) => ({ ...event, text: game.narrate(event, voice) }));
  const told = [...events.map(({ text }) => text), over ? resultOf(game, outcome, ending, view, voice).text : ""]
    .join(" ")
    .trim();
  const note = review?.notes.find(({ ply }) => ply === at);
  const position = at === 0 ? "The start" : `Move ${at} of ${steps.length}`;
  const mistakes = review ? worthALook(review) : [];
  const next = mistakes.find(({ ply }) => ply > at);
  // A first move's mistake would say much the same as the summary.
  const leadsWithSummary = at === 0 && note?.mark !== "mistake";

  return (
    <div class={page.wide ? "match wide replay" : "match replay"}>
      <div ref={main} class="match-main stack">
        <div ref={head} class="match-head">
          <div class="match-title">
            <h1>{game.name}</h1>
            <span class="muted">
              {[review ? "Review" : "Replay", game.terms?.(record.options)].filter(Boolean).join(" · ")}
            </span>
          </div>
          <p class="match-status">
            <span>{note ? `Before move ${at + 1}` : position}</span>
          </p>
        </div>
        <Stepper at={at} of={steps.length} onStep={onStep} />
        <page.Board
          key={side}
          id={`replay-${id}`}
          options={record.options as never}
          view={view as never}
          events={events as never}
          version={at}
          seat={side}
          names={seatsOf(game).map(voice.subject)}
          owners={seatsOf(game).map(voice.possessive)}
          over={over}
          replay
          canMove={false}
          busy={false}
          send={async () => false}
          error={null}
          played={note && steps[at]?.move}
          hint={(note?.hint ?? null) as never}
        />
      </div>
      <div class="match-side stack">
        <div class="floating">
          <div class="panel replay-words">
            <div aria-live="polite">
              {review && leadsWithSummary && <p>{review.summary}</p>}
              {note ? <NoteOnNextMove note={note} /> : <p>{told || (!review && "Step forward to see each move.")}</p>}
            </div>
            <div class="replay-actions">
              {note && page.pictureBelow && (
                <button
                  type="button"
                  class="button replay-why"
                  onClick={() => reveal(main.current?.querySelector("figure"), "start")}
                >
                  Show why
                </button>
              )}
              {mistakes.length > 0 && (
                <button
                  type="button"
                  class="button"
                  data-repeatable
                  aria-disabled={!next}
                  onClick={() => next && show(next.ply)}
                >
                  Next mistake
                </button>
              )}
            </div>
          </div>
        </div>
        {game.coach?.review && (
          <section class="panel stack" aria-label="Review">
            <Choices
              legend="Seen from the side of"
              value={side}
              choices={seatsOf(game).map((seat) => [seat, voice.subject(seat)] as const)}
              onChange={setSide}
            />
            <button type="button" class="button" aria-expanded={reviewing} onClick={() => setReviewing(!reviewing)}>
              {reviewing ? "Close the review" : "Review with the coach"}
            </button>
            <div aria-live="polite">
              {review && <ReviewNotes review={review} at={at} summed={leadsWithSummary} onStep={show} />}
            </div>
          </section>
        )}
        {children}
      </div>
    </div>
  );
}
