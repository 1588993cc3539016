import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isMyTurn, type Match } from "../../functions/matches/match.ts";
import { voiceOf } from "../../functions/matches/seats.ts";

const HURRY_SECONDS = 10;

export function statusOf(match: Match): string {
  if (match.status === "finished") return "Match over";
  if (match.status === "waiting") return match.seat === null ? "A seat is free" : "Waiting for your friend";
  if (isMyTurn(match)) return "Your turn";
  const [mover, another] = match.toMove;
  return mover === undefined || another !== undefined ? "Both to move" : `${voiceOf(match).possessive(mover)} turn`;
}

function clockText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes >= 60
    ? `${Math.floor(minutes / 60)} h ${minutes % 60} min`
    : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Only a display: the server keeps the time. */
export function Clock({ millisecondsLeft }: { millisecondsLeft: number }): JSX.Element {
  const endsAt = useMemo(() => Date.now() + millisecondsLeft, [millisecondsLeft]);
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
  return (
    <span class={seconds <= HURRY_SECONDS ? "clock hurry" : "clock"} role="timer" aria-label="Time left for this move">
      {clockText(seconds)}
    </span>
  );
}
