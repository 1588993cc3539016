import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Match } from "../../core/contract/match.ts";
import { counted } from "../../core/input/text.ts";
import { isMyTurn, isRematchOffered } from "../../core/match/shown.ts";
import { voiceOf } from "../../core/match/voice.ts";

const HURRY_SECONDS = 10;
const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
] as const;

export function statusOf(match: Match): string {
  if (match.status === "finished") return isRematchOffered(match) ? "Rematch offered" : "Match over";
  if (match.status === "waiting") return match.seat === null ? "A seat is free" : "Waiting";
  if (isMyTurn(match)) return "Your turn";
  if (match.seat !== null) return "Their turn";
  const [mover, another] = match.toMove;
  return mover === undefined || another !== undefined ? "Both to move" : `${voiceOf(match).possessive(mover)} turn`;
}

/** In the largest unit that gives a whole number: "1 day", "90 seconds". */
export function durationWords(seconds: number): string {
  const [size, unit] = UNITS.find(([each]) => seconds % each === 0) ?? [1, "second"];
  return counted(seconds / size, unit);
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
