import type { JSX } from "preact";
import { type Finding, findingsOf } from "../../client/findings.ts";
import type { Testimony } from "../../client/testimony.ts";
import type { Replay } from "../../functions/matches/replay.ts";

const MARKS: Record<Finding["verdict"], [shape: string, label: string]> = {
  proved: ["M4 10.5l4 4 8-9", "Proved"],
  unproved: ["M5 10h10", "Not proved"],
  failed: ["M5 5l10 10m0-10L5 15", "Failed"],
};

export function Proof({ replay, testimony }: { replay: Replay; testimony: Testimony | null }): JSX.Element {
  const findings = findingsOf(replay, testimony, "browser");
  const valid = findings.every(({ verdict }) => verdict !== "failed");
  return (
    <div class="proof stack">
      <h3 class={valid ? "proved" : "failed"}>{valid ? "The record checks out" : "The record is false"}</h3>
      <ul>
        {findings.map(({ verdict, text }) => (
          <li key={text}>
            <svg class={verdict} viewBox="0 0 20 20" role="img" aria-label={MARKS[verdict][1]}>
              <path d={MARKS[verdict][0]} />
            </svg>
            {text}
          </li>
        ))}
      </ul>
      {valid && (
        <p class="muted">
          This does not prove that the server kept a secret, that the computer never peeked, or who resigned or ran out
          of time. And this page came from the same server: for a check that does not trust it, download the record and
          run <code>parlour verify</code>.
        </p>
      )}
      <dl class="muted">
        <dt>Commitment</dt>
        <dd>
          <code>{replay.record.commitment}</code>
        </dd>
        <dt>Seed</dt>
        <dd>
          <code>{replay.record.seed}</code>
        </dd>
      </dl>
    </div>
  );
}
