import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso";
import { checkRecord } from "../../functions/matches/read-record.ts";
import { voiceOf } from "../../functions/matches/seats.ts";
import { isRefusal } from "../../functions/refusal.ts";
import { read } from "../api/session.ts";
import { useLoaded } from "../ui/async.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { download } from "../ui/download.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { useTitle } from "../ui/title.ts";
import { Viewer } from "./viewer.tsx";
import { testimonyOf } from "./witness.ts";

function moveInAddress(): number {
  return Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 0);
}

export default function ReplayPage(): JSX.Element {
  const { id = "" } = useRoute().params;
  const [at, setAt] = useState(moveInAddress);
  const { value, error } = useLoaded(id, async () => {
    const [match, record] = await Promise.all([
      read((api) => api.matches[":id"].$get({ param: { id }, query: {} })),
      read((api) => api.matches[":id"].record.$get({ param: { id } })),
    ]);
    const replay = checkRecord(record);
    if (isRefusal(replay)) throw new Error(replay.refused);
    return { match, record, replay };
  });
  useTitle(value ? `Replay of ${value.replay.game.name}` : "Replay");
  if (error) return <Notice title="There is no replay" text={error.message} />;
  if (!value) return <Loading />;

  const { match, record, replay } = value;
  return (
    <Viewer
      key={id}
      id={id}
      replay={replay}
      voice={voiceOf(match)}
      testimony={testimonyOf(id)}
      startAt={at}
      onStep={setAt}
    >
      <section class="panel stack" aria-label="Share">
        <CopyField label="Link to this position" text={`${location.origin}/m/${id}/replay${at > 0 ? `#${at}` : ""}`} />
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={() => download(`parlour-${match.game}-${id}.json`, JSON.stringify(record))}
          >
            Download record
          </button>
          <a href={`/m/${id}`}>The match</a>
        </div>
      </section>
    </Viewer>
  );
}
