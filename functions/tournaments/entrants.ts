/** Entering a tournament, and leaving it. */
import { MAX_ENTRANTS } from "../../core/competition/size.ts";
import { readShortCode } from "../../core/contract/token.ts";
import type { Invitation } from "../../core/contract/tournament.ts";
import type { EnterRequest } from "../../core/contract/tournament-requests.ts";
import { quote, tidy } from "../../core/input/text.ts";
import { GUEST } from "../../core/match/voice.ts";
import type { PlayerRow } from "../../db/players.ts";
import { type EntrantRow, readByCode, type StoredTournament } from "../../db/tournament-reads.ts";
import { deleteEntrant, insertEntrant, retireEntrant } from "../../db/tournament-writes.ts";
import { Problem, unknownToken } from "../problem.ts";
import type { Services } from "../services.ts";
import { loadTournament } from "./advance.ts";

const ATTEMPTS = 4;

export function entrantRow(
  tournamentId: string,
  player: Pick<PlayerRow, "id" | "bot">,
  name: string,
  joinedAt: number,
): EntrantRow {
  const nameKey = tidy(name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, ""));
  return {
    tournamentId,
    playerId: player.id,
    name,
    nameKey,
    reference: null,
    bot: player.bot,
    level: null,
    status: "in",
    joinedAt,
  };
}

export async function findInvitation({ db }: Services, typed: string): Promise<Invitation> {
  const found = await readByCode(db, readShortCode(typed));
  if (found) return found;
  throw new Problem(
    "not_found",
    `No tournament has the code ${quote(typed)}. Check it with the organiser: it may have ended.`,
  );
}

function requireRoom({ status, entrants }: StoredTournament, { name, nameKey }: EntrantRow): void {
  if (status !== "open") {
    const state = status === "playing" ? "has started, so it is too late to join" : "is over";
    throw new Problem("tournament_started", `This tournament ${state}. You can still see its matches.`);
  }
  if (entrants.length >= MAX_ENTRANTS)
    throw new Problem("tournament_full", `This tournament is full: it has ${MAX_ENTRANTS} entrants.`);
  if (entrants.some((entrant) => entrant.nameKey === nameKey))
    throw new Problem("name_taken", `The name ${quote(name)} is taken in this tournament. Choose another.`);
}

/** A guest who gives no name gets a number, so that one tap is enough. */
function defaultName(name: string, tournament: StoredTournament): string {
  if (name !== GUEST) return name;
  const numbered = `${GUEST} ${100 + Math.floor(Math.random() * 900)}`;
  return tournament.entrants.some((entrant) => entrant.name === numbered) ? defaultName(name, tournament) : numbered;
}

/** Someone who has entered already stays as they are, so a repeat is harmless. */
export async function enter(
  services: Services,
  id: string,
  player: PlayerRow,
  request: EnterRequest,
): Promise<StoredTournament> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const tournament = await loadTournament(services, id);
    if (tournament.entrants.some(({ playerId }) => playerId === player.id)) {
      services.tell.tournament(id);
      return tournament;
    }
    if (tournament.organiser !== player.id && tournament.invite !== request.invite?.trim())
      throw new Problem("forbidden", "That is not this tournament's invitation. Ask for the whole link again.");
    const row = entrantRow(id, player, request.name ?? defaultName(player.name, tournament), services.now());
    requireRoom(tournament, row);
    await insertEntrant(services.db, { ...row, reference: request.reference ?? null });
  }
  throw unknownToken();
}

/** Before the start this leaves no trace. After it, what was played is kept and the rest is forfeited. */
export async function leave(
  services: Services,
  { id, status, entrants }: StoredTournament,
  playerId: string,
  how: "withdrawn" | "removed",
): Promise<StoredTournament> {
  if (status !== "open" && !entrants.some((entrant) => entrant.playerId === playerId))
    throw new Problem(
      "not_found",
      how === "removed" ? "That player is not in this tournament." : "You are not in this tournament.",
    );
  // Each does nothing unless the tournament is at its stage, so a start at the same moment cannot slip between them.
  if (status === "open") await deleteEntrant(services.db, id, playerId);
  await retireEntrant(services.db, id, playerId, how);
  services.tell.tournament(id);
  services.tell.players([playerId]);
  return loadTournament(services, id);
}
