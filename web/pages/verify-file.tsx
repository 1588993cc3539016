import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Finding, findingsOf } from "../../client/findings.ts";
import { voiceFor } from "../../core/games/voice.ts";
import { checkRecordFile, MAX_RECORD_FILE_BYTES } from "../../core/match/read-record.ts";
import type { Replay } from "../../core/match/replay.ts";
import { isRefusal } from "../../core/refusal.ts";
import { Proof } from "../replay/proof.tsx";
import { Viewer } from "../replay/viewer.tsx";
import { testimonyFor } from "../replay/witness.ts";
import { useAction } from "../ui/async.ts";
import { ErrorText } from "../ui/notice.tsx";
import { useTitle } from "../ui/title.ts";

export default function VerifyFile(): JSX.Element {
  useTitle("Verify a record");
  const { run, error } = useAction();
  const [name, setName] = useState<string | null>(null);
  const [checked, setChecked] = useState<{ replay: Replay; findings: Finding[] } | null>(null);
  const [at, setAt] = useState(0);
  const open = (input: HTMLInputElement): Promise<boolean> =>
    run(async () => {
      const file = input.files?.[0];
      if (!file) return;
      // Otherwise the same file, mended and chosen again, would not count as a change.
      input.value = "";
      setName(file.name);
      setChecked(null);
      const replay = checkRecordFile(new Uint8Array(await file.slice(0, MAX_RECORD_FILE_BYTES + 1).arrayBuffer()));
      if (isRefusal(replay)) throw new Error(replay.refused);
      setChecked({ replay, findings: findingsOf(replay, testimonyFor(replay.record), "browser") });
      setAt(replay.steps.length);
    });
  return (
    <div class="stack verify">
      <div class="page stack">
        <h1>Verify a record</h1>
        <p>Open a record from any Parlour to replay it and check its dice. The file stays in your browser.</p>
        <label class="drop-zone">
          <span class="button primary">Choose a record file</span>
          <span class="muted">{name ?? "or drop one here"}</span>
          <input type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
        <ErrorText error={error} />
        <div aria-live="polite">
          {checked && (
            <section class="panel">
              <Proof replay={checked.replay} findings={checked.findings} />
            </section>
          )}
        </div>
      </div>
      {checked && <Viewer id="file" replay={checked.replay} voice={voiceFor(null)} at={at} onStep={setAt} />}
    </div>
  );
}
