import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeGroups, decodeCode } from "../../core/characters/code.ts";
import { isRefusal } from "../../core/refusal.ts";
import { TextField } from "../ui/text-field.tsx";
import { Card } from "./card.tsx";

const EXAMPLE = "2024 001 003 080 004 165";

/** It decodes in the browser, so a code and the student ID in it are sent nowhere. */
export function Decoder(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState(false);
  const decoded = decodeCode(typed);

  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim() === "") setTyped(EXAMPLE);
    setAsked(true);
  }

  function type(text: string): void {
    setTyped(text);
    setAsked(false);
  }

  return (
    <section class="panel stack" aria-labelledby="ws-decoder">
      <h2 id="ws-decoder">Decode a code</h2>
      <form class="ws-decoder" onSubmit={submit}>
        <TextField
          label="Character code"
          value={typed}
          onInput={type}
          placeholder={EXAMPLE}
          error={asked && isRefusal(decoded) ? decoded.refused : null}
          numeric
        />
        <button type="submit" class="button">
          Decode
        </button>
      </form>
      <div role="status">
        {isRefusal(decoded) ? (
          <p class="muted">A code holds everything but the name. Paste one to see who it is.</p>
        ) : (
          <Card title={`Character ${decoded.slot}`} attributes={decoded} groups={codeGroups(decoded.code)} />
        )}
      </div>
    </section>
  );
}
