import { counted } from "../../input/text.ts";
import type { Outcome, Voice } from "../game.ts";
import type { CrapsEvent, CrapsView } from "./schemas.ts";

export function narrate(event: CrapsEvent, voice: Voice): string {
  const who = voice.subject(event.seat);
  const s = voice.reader === event.seat ? "" : "s";
  switch (event.type) {
    case "rolled":
      return `${event.comeOut ? `Game ${event.game}\n` : ""}${who} rolled: ${event.dice[0] + event.dice[1]}`;
    case "point":
      return `Value point established: ${event.point}`;
    case "won":
      return `${event.comeOut ? "Natural! " : ""}${who} win${s}!`;
    case "lost":
      return `${event.comeOut ? "Craps! " : ""}${who} lose${s}.`;
  }
}

export function conclude(_outcome: Outcome, { wins, losses }: CrapsView, voice: Voice): string {
  if (wins === losses) return `Honours even: ${counted(wins, "game")} each.`;
  return wins > losses
    ? `${voice.subject(0)} took the series, ${wins} to ${losses}.`
    : `The house took the series, ${losses} to ${wins}.`;
}

export function render(view: CrapsView): string {
  if (view.tally.length === view.games) return `Wins: ${view.wins}\nLosses: ${view.losses}`;
  if (view.point !== null) return `The point is ${view.point}: roll it again before a 7.`;
  return `Next is game ${view.game} of ${view.games}, with ${view.wins} won and ${view.losses} lost.`;
}
