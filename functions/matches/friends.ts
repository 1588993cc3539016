import { readMatch, type StoredMatch } from "../../db/match-reads.ts";
import type { PlayerRow } from "../../db/players.ts";
import { updateTallies } from "../../db/tallies.ts";
import { otherSeat } from "../games/game.ts";
import { Problem } from "../problem.ts";
import { derivedId } from "../secrets.ts";
import { begin, deadlineFrom } from "./advance.ts";
import { openMatch } from "./create.ts";
import { requireSeat, requireUnfinished } from "./play.ts";
import { changeMatch, type Services, type Visit, visitMatch } from "./store.ts";

/** Someone who has a seat already keeps it, so a repeat is harmless. */
function takeSeat(
  services: Services,
  id: string,
  player: PlayerRow,
  admits: (match: StoredMatch) => boolean,
): Promise<Visit> {
  return changeMatch(services, id, player.tokenHash, ({ match, seat: held }) => {
    if (held !== null) return null;
    if (match.invite === null)
      throw new Problem("seat_taken", "Someone else has taken the seat. You can watch the match.");
    if (!admits(match))
      throw new Problem("forbidden", "That is not this match's invitation. Ask for the whole link again.");
    requireUnfinished(match);
    const seat = match.player0 === null ? 0 : 1;
    const started: StoredMatch = { ...match, status: "playing", deadline: deadlineFrom(services.now(), match) };
    const seating = { [`player${seat}`]: player.id, [`untallied${seat}`]: player.id, invite: null };
    return { ...begin(started, [{ type: "joined", seat }]), seating };
  });
}

export async function join(services: Services, id: string, player: PlayerRow, invite: string): Promise<Visit> {
  await updateTallies(services.db, player.id);
  return takeSeat(services, id, player, (match) => match.invite === invite.trim());
}

/**
 * The new match's id follows from the old one's, so both players land in it, however their requests race. Between
 * friends it waits for the second to ask too: no clock runs against someone who has not agreed to play.
 */
export async function rematch(services: Services, id: string, player: PlayerRow): Promise<Visit> {
  const visit = await visitMatch(services, id, player.tokenHash);
  const seat = requireSeat(visit);
  const { game, options, opposition, secondsPerMove, status, occupants, rematchId } = visit.match;
  if (status !== "finished")
    throw new Problem("match_not_over", "Finish or resign this match before asking for a rematch.");
  if (opposition === "friend" && !occupants[otherSeat(seat)]) {
    throw new Problem("invalid_request", "There is no opponent here to play again. Start a new match instead.");
  }

  const withdrawn = rematchId !== null && (await readMatch(services.db, rematchId))?.match.reason === "cancelled";
  const terms = {
    id: rematchId === null || withdrawn ? derivedId(`rematch:${rematchId ?? id}`) : rematchId,
    game,
    options,
    opposition,
    secondsPerMove,
    rematchOf: id,
  };
  await openMatch(services, terms, player.id, opposition === "house" ? seat : otherSeat(seat));
  await changeMatch(services, id, player.tokenHash, ({ match }) =>
    match.rematchId === rematchId && rematchId !== terms.id
      ? { ...begin(match, [{ type: "rematch", seat }]), seating: { rematchId: terms.id } }
      : null,
  );
  return takeSeat(services, terms.id, player, () => true);
}
