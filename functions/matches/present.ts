import { toPortrait } from "../../core/characters/character.ts";
import { type Game, type Level, type Seat, seatsOf } from "../../core/games/game.ts";
import { findGame } from "../../core/games/list.ts";
import type { Match, Rematch, SeatHolder } from "../../core/match/match.ts";
import { narrate, newsOf, resultOf } from "../../core/match/narration.ts";
import { voiceOf } from "../../core/match/voice.ts";
import type { MatchRow, StoredMatch } from "../../db/match-reads.ts";

export function gameOf(match: { game: string }): Game {
  const game = findGame(match.game);
  if (!game) throw new Error("A stored match names a game that is not listed.");
  return game;
}

export function seatOf(match: MatchRow, playerId: string | null): Seat | null {
  if (playerId === null) return null;
  return match.player0 === playerId ? 0 : match.player1 === playerId ? 1 : null;
}

function holderOf(match: StoredMatch, seat: Seat): SeatHolder {
  if (seat === match.computerSeat) return { kind: "computer", level: match.opposition as Level };
  const occupant = match.occupants[seat];
  if (!occupant)
    return match.invite === null ? { kind: "player", name: "A former player", deleted: true } : { kind: "open" };
  return { kind: "player", name: occupant.name, ...(occupant.avatar && { avatar: toPortrait(occupant.avatar) }) };
}

function rematchOf(match: StoredMatch): Rematch | null {
  const { sequel } = match;
  if (!sequel) return null;
  if (sequel.status === "waiting") return { status: "offered", offeredTo: seatOf(match, sequel.invitee) };
  return { status: sequel.reason === "cancelled" ? "cancelled" : "accepted", offeredTo: null };
}

/** Built field by field, so that nothing stored is shown unless it is named here. */
export function present(match: StoredMatch, seat: Seat | null, now: number): Match {
  const game = gameOf(match);
  const seats = seatsOf(game).map((each) => holderOf(match, each));
  const voice = voiceOf({ seat, seats });
  const view = game.view(match.state, seat, match.status === "finished");
  const { winner, reason, invite } = match;
  const mayInvite = match.status === "waiting" && seat !== null && match.rematchOf === null;
  return {
    id: match.id,
    game: match.game,
    options: match.options as Match["options"],
    terms: game.terms?.(match.options) ?? "",
    status: match.status,
    version: match.version,
    seat,
    toMove: match.status === "playing" ? game.toMove(match.state) : [],
    seats,
    view: view as Match["view"],
    events: match.events.map((event) => ({ ...event, text: narrate(game, event, voice) })),
    result: reason === null ? null : resultOf(game, { winner, reason }, match.ending, view, voice),
    commitment: match.commitment,
    plies: match.plies,
    secondsPerMove: match.secondsPerMove,
    millisecondsLeft: match.deadline === null ? null : Math.max(0, match.deadline - now),
    ...(mayInvite && invite !== null && { invite }),
    rematchOf: match.rematchOf,
    rematchId: match.rematchId,
    rematch: rematchOf(match),
    createdAt: new Date(match.createdAt).toISOString(),
    updatedAt: new Date(match.updatedAt).toISOString(),
  };
}

/** The match as a console shows it. */
export function matchText(match: Match): string {
  const board = gameOf(match).render(match.view, voiceOf(match));
  const waiting =
    match.status === "waiting" && `Waiting for a friend.${match.invite ? ` Invite: ${match.invite}` : ""}`;
  return [...newsOf(match.events), board, waiting, match.result?.text].filter(Boolean).join("\n");
}
