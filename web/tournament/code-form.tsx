import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readShortCode } from "../../core/contract/token.ts";
import { call } from "../requests/session.ts";
import { useAction } from "../ui/async.ts";
import { ErrorText } from "../ui/notice.tsx";
import { useOnward } from "../ui/use-onward.ts";

const ATTEMPTS = 2;

async function addressFor(typed: string): Promise<string> {
  const [pasted] = /\/t\/\w+(#invite=\w+)?/.exec(typed) ?? [];
  if (pasted) return pasted;
  const code = readShortCode(typed);
  if (!/^\w+$/.test(code)) throw new Error("Type the six letters and digits that the organiser shows.");
  const { id, invite } = await call((api) => api["tournament-codes"][":code"].$get({ param: { code } }), ATTEMPTS);
  return `/t/${id}#invite=${invite}`;
}

export function CodeForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const { run, busy, error } = useAction();
  const onward = useOnward();
  const submit = (event: Event): void => {
    event.preventDefault();
    void run(() => onward(addressFor(typed)));
  };
  return (
    <form class="panel stack" onSubmit={submit}>
      <div class="field-with-button">
        <label class="field">
          <span>Join with a code</span>
          <input
            value={typed}
            placeholder="ABC-123"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" aria-disabled={busy}>
          Find it
        </button>
      </div>
      <ErrorText error={error} />
    </form>
  );
}
