import type { Match } from "../contract/match.ts";
import { gameOf } from "../games/list.ts";
import { newsOf } from "./narration.ts";
import { voiceOf } from "./voice.ts";

/** The match as a console shows it. */
export function matchText(match: Match): string {
  const board = gameOf(match).render(match.view, voiceOf(match));
  const waiting =
    match.status === "waiting" && `Waiting for a friend.${match.invite ? ` Invite: ${match.invite}` : ""}`;
  return [...newsOf(match.events), board, waiting, match.result?.text].filter(Boolean).join("\n");
}
