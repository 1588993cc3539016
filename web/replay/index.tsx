import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useRoute } from "preact-iso";
import { findingsOf, holds } from "../../client/findings.ts";
import type { Match } from "../../core/contract/match.ts";
import { checkRecord } from "../../core/match/read-record.ts";
import type { Replay } from "../../core/match/replay.ts";
import { voiceOf } from "../../core/match/voice.ts";
import { isRefusal } from "../../core/refusal.ts";
import { call } from "../requests/session.ts";
import { useLoaded } from "../ui/async.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { download } from "../ui/download.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { useTitle } from "../ui/title.ts";
import { Proof } from "./proof.tsx";
import { Viewer } from "./viewer.tsx";
import { testimonyOf } from "./witness.ts";

/** Safari refuses to change the address many times a second, as a drag of the slider would. */
const ADDRESS_MILLISECONDS = 300;

interface Loaded {
  match: Match;
  /** As the server sent it. */
  record: unknown;
  replay: Replay;
}

async function load(id: string): Promise<Loaded> {
  const [match, record] = await Promise.all([
    call((api) => api.matches[":id"].$get({ param: { id }, query: {} })),
    call((api) => api.matches[":id"].record.$get({ param: { id } })),
  ]);
  const replay = checkRecord(record);
  if (isRefusal(replay)) throw new Error(replay.refused);
  return { match, record, replay };
}

/** The position on show, kept in the address so that a reload or a link comes back to it. */
function usePosition(path: string, last: number): [number, (at: number) => void] {
  const inAddress = (): number => Math.min(Number(/^#(\d+)/.exec(location.hash)?.[1] ?? 0), last);
  const [at, setAt] = useState(inAddress);
  useEffect(() => {
    const follow = (): void => setAt(inAddress());
    const timer = setTimeout(() => {
      if (location.pathname === path)
        history.replaceState(history.state, "", `${path}${location.search}${at > 0 ? `#${at}` : ""}`);
    }, ADDRESS_MILLISECONDS);
    addEventListener("hashchange", follow);
    return () => {
      clearTimeout(timer);
      removeEventListener("hashchange", follow);
    };
  }, [at]);
  return [at, setAt];
}

function MatchReplay({ match, record, replay }: Loaded): JSX.Element {
  const { id } = match;
  const path = `/m/${id}/replay`;
  const [at, setAt] = usePosition(path, replay.steps.length);
  const [verifying, setVerifying] = useState(false);
  const findings = useMemo(() => findingsOf(replay, testimonyOf(id), "browser", match), [replay]);
  const proof = <Proof replay={replay} findings={findings} />;
  const reviewAtOnce = new URLSearchParams(location.search).has("review");
  return (
    <>
      {!holds(findings) && (
        <section class="panel call proof-failed" role="alert">
          {proof}
        </section>
      )}
      <Viewer id={id} replay={replay} voice={voiceOf(match)} at={at} onStep={setAt} reviewAtOnce={reviewAtOnce}>
        {holds(findings) && (
          <section class="panel stack" aria-label="Proof">
            <p class="muted">Was it played straight? Your browser can check the whole record.</p>
            <button type="button" class="button" aria-expanded={verifying} onClick={() => setVerifying(!verifying)}>
              Verify
            </button>
            <div aria-live="polite">{verifying && proof}</div>
          </section>
        )}
        <section class="panel stack" aria-label="Share">
          <CopyField label="Link to this position" text={`${location.origin}${path}${at > 0 ? `#${at}` : ""}`} />
          <div class="row">
            <button
              type="button"
              class="button"
              onClick={() => download(`parlour-${match.game}-${id}.json`, JSON.stringify(record))}
            >
              Download record
            </button>
            <a class="button" href={`/m/${id}`}>
              The match
            </a>
          </div>
        </section>
      </Viewer>
    </>
  );
}

export default function ReplayPage(): JSX.Element {
  const { id = "" } = useRoute().params;
  const { value, error } = useLoaded(id, () => load(id));
  useTitle(value ? `Replay of ${value.replay.game.name}` : "Replay");
  if (error) return <Notice title="There is no replay" text={error.message} />;
  return value ? <MatchReplay key={id} {...value} /> : <Loading />;
}
