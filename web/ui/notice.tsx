import type { JSX } from "preact";
import { useTitle } from "./title.ts";

/** A page that only has something to say. */
export function Notice({ title, text, reload }: { title: string; text: string; reload?: boolean }): JSX.Element {
  useTitle(title);
  return (
    <div class="page stack">
      <h1>{title}</h1>
      <p>{text}</p>
      <div class="row">
        {reload && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        )}
        <a class="button" href="/">
          All games
        </a>
      </div>
    </div>
  );
}

export function Loading(): JSX.Element {
  return <p class="loading muted">Loading…</p>;
}

/** Beside the control that caused it. */
export function ErrorText({ error }: { error: string | null }): JSX.Element | null {
  return error === null ? null : (
    <p class="error" role="alert">
      {error}
    </p>
  );
}
