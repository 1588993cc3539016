import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bodyOf, connectTo } from "../../client/api.ts";
import { spellToken } from "../../core/contract/token.ts";
import { api, call, isTokenRefused, savedToken, saveToken, stageToken } from "../requests/session.ts";
import { useAction } from "../ui/async.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { download } from "../ui/download.ts";
import { ErrorText } from "../ui/notice.tsx";
import { forgetEverything } from "../ui/storage.ts";
import { TextField } from "../ui/text-field.tsx";

/** No longer than a token is, as words may follow it. */
const TOKEN = /plr_[a-z0-9]{1,40}/;
const REPLACE_ATTEMPTS = 4;

interface AccountProps {
  known: boolean;
  onBecomeAnother(news: string): void;
}

async function exportEverything(): Promise<void> {
  const pageAt = (cursor?: string) => call(() => api.me.export.$get({ query: { cursor } }));
  const { nextCursor, ...everything } = await pageAt();
  for (let cursor = nextCursor; cursor !== null; ) {
    const page = await pageAt(cursor);
    everything.matches.push(...page.matches);
    cursor = page.nextCursor;
  }
  download("parlour-export.json", JSON.stringify(everything));
}

/** Takes a token out of whatever was pasted with it, and checks it before this browser's own is given up. */
async function adopt(pasted: string): Promise<string> {
  const [token] = TOKEN.exec(pasted.toLowerCase().replace(/\s/g, "")) ?? [];
  if (!token) throw new Error("A token starts with plr_. Copy it from Your page on the other device.");
  const { name } = await bodyOf(connectTo(location.origin, () => token).me.$get()).catch((error: Error) => {
    throw isTokenRefused(error) ? new Error("That token is not known here. It may have been replaced.") : error;
  });
  saveToken(token);
  return name;
}

function Devices({ known, onBecomeAnother }: AccountProps): JSX.Element {
  const [shown, setShown] = useState<string | null>(null);
  const [pasted, setPasted] = useState("");
  const adopting = useAction();
  const replacing = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    void adopting.run(async () => onBecomeAnother(`You are now playing as ${await adopt(pasted)}.`));
  };
  const replace = (): Promise<boolean> =>
    replacing.run(async () => {
      const token = stageToken(() => spellToken((bytes) => crypto.getRandomValues(bytes)));
      await call(() => api.me.token.$post({ json: { token } }), REPLACE_ATTEMPTS);
      saveToken(token);
      setShown(token);
    });
  return (
    <section class="panel stack">
      <h2>Other devices</h2>
      <p>
        There is no password. Whoever has your token is you, so keep it to yourself, and keep a copy if your history
        matters to you.
      </p>
      {known && (
        <>
          <div class="row top">
            <button
              type="button"
              class="button"
              aria-expanded={shown !== null}
              onClick={() => setShown(shown === null ? savedToken() : null)}
            >
              {shown === null ? "Show my token" : "Hide my token"}
            </button>
            <ConfirmButton
              label="Replace it"
              question="The old token stops working on every other device and bot."
              onConfirm={replace}
            />
          </div>
          <ErrorText error={replacing.error} />
          {shown !== null && <CopyField label="Your token" text={shown} />}
        </>
      )}
      <form class="field-with-button" onSubmit={submit}>
        <TextField label="Token from another device" value={pasted} placeholder="plr_…" onInput={setPasted} />
        <button type="submit" class="button" aria-disabled={adopting.busy}>
          Use it
        </button>
      </form>
      <ErrorText error={adopting.error} />
      {known && pasted !== "" && (
        <p class="muted">
          This browser will stop being its present player. Copy that token first if you want to come back.
        </p>
      )}
    </section>
  );
}

export function Account({ known, onBecomeAnother }: AccountProps): JSX.Element {
  const exporting = useAction();
  const deleting = useAction();
  const remove = (): Promise<boolean> =>
    deleting.run(async () => {
      await call(() => api.me.$delete(), 1);
      forgetEverything();
      onBecomeAnother("You have been deleted. The next game starts you afresh.");
    });
  return (
    <>
      <Devices known={known} onBecomeAnother={onBecomeAnother} />
      {known && (
        <section class="panel stack">
          <h2>Your data</h2>
          <div class="row top">
            <button
              type="button"
              class="button"
              aria-disabled={exporting.busy}
              onClick={() => exporting.run(exportEverything)}
            >
              Export everything
            </button>
            <ConfirmButton
              label="Delete me"
              question="Your name, characters and matches go for good. People you have played keep those matches, without your name."
              onConfirm={remove}
            />
          </div>
          <ErrorText error={exporting.error ?? deleting.error} />
        </section>
      )}
    </>
  );
}
