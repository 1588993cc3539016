import type { JSX } from "preact";
import { type Finding, holds } from "../../client/findings.ts";
import type { Replay } from "../../core/match/replay.ts";

const MARKS: Record<Finding["verdict"], [shape: string, label: string]> = {
  proved: ["M4 10.5l4 4 8-9", "Proved"],
  unproved: ["M5 10h10", "Not proved"],
  failed: ["M5 5l10 10m0-10L5 15", "Failed"],
};

export function Proof({
  replay: { record, outcome },
  findings,
}: {
  replay: Replay;
  findings: readonly Finding[];
}): JSX.Element {
  const valid = holds(findings);
  const isWhole = findings.every(({ verdict }) => verdict === "proved");
  const heading = outcome ? "The record checks out" : "The record is unfinished";
  return (
    <div class="proof stack">
      <h2 class={valid ? "proved" : "failed"}>{valid ? heading : "The record is false"}</h2>
      {valid && !isWhole && <p>It follows the rules, but not all of it could be proved.</p>}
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
          This does not prove that the server kept a secret, or that the computer never peeked. And this page came from
          the same server: for a check that does not trust it, download the record and run <code>parlour verify</code>.
        </p>
      )}
      <dl class="muted">
        <dt>Commitment</dt>
        <dd>
          <code>{record.commitment}</code>
        </dd>
        <dt>Seed</dt>
        <dd>
          <code>{record.seed}</code>
        </dd>
      </dl>
    </div>
  );
}
