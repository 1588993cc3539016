import type { JSX } from "preact";
import { MAX_CHARACTERS, ROSTER_NEED } from "../../core/characters/attributes.ts";

export function HowTo(): JSX.Element {
  return (
    <section class="panel stack" aria-labelledby="ws-how-to">
      <h2 id="ws-how-to">How it works</h2>
      <p>
        Make {ROSTER_NEED} characters to open the lists, the totals and empowering. Your roster is private, and has room
        for {MAX_CHARACTERS}.
      </p>
      <p>
        Each character has a code: your student ID, then three digits each for its slot, kind, health, legs and power.
        Every power is worth twice the one before, so their sum tells exactly which ones it has.
      </p>
      <p>Open a card to empower it, change it or make it your avatar. Opponents see its portrait, never its code.</p>
    </section>
  );
}
