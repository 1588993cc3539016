import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { voiceFor } from "../../functions/games/voice.ts";
import { checkRecordFile, MAX_RECORD_FILE_BYTES } from "../../functions/matches/read-record.ts";
import type { Replay } from "../../functions/matches/replay.ts";
import { isRefusal } from "../../functions/refusal.ts";
import { Viewer } from "../replay/viewer.tsx";
import { useAction } from "../ui/async.ts";
import { ErrorText } from "../ui/notice.tsx";
import { useTitle } from "../ui/title.ts";

export default function VerifyFile(): JSX.Element {
  useTitle("Verify a record");
  const { run, error } = useAction();
  const [replay, setReplay] = useState<Replay | null>(null);
  const open = (file: File | undefined): Promise<boolean> =>
    run(async () => {
      setReplay(null);
      if (!file) return;
      const checked = checkRecordFile(new Uint8Array(await file.slice(0, MAX_RECORD_FILE_BYTES + 1).arrayBuffer()));
      if (isRefusal(checked)) throw new Error(checked.refused);
      setReplay(checked);
    });
  return (
    <div class="stack">
      <div class="page stack">
        <h1>Verify a record</h1>
        <p>Open a record from any Parlour to replay it and check its dice. The file stays in your browser.</p>
        <label class="field">
          <span>Record file</span>
          <input
            type="file"
            accept=".json,application/json,text/plain"
            onChange={(event) => open(event.currentTarget.files?.[0])}
          />
        </label>
        <ErrorText error={error} />
      </div>
      {replay && (
        <Viewer
          id="file"
          replay={replay}
          voice={voiceFor(null)}
          testimony={null}
          startAt={replay.steps.length}
          verifyAtOnce
        />
      )}
    </div>
  );
}
