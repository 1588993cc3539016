import { gameOf } from "../../core/games/list.ts";
import { concede } from "../../core/match/advance.ts";
import { retryable } from "../../db/connection.ts";
import { readOffersTo, readPlayedWithPeople } from "../../db/match-reads.ts";
import { type MatchWrite, swapMatches } from "../../db/match-writes.ts";
import { deletePlayer } from "../../db/players.ts";
import { openSeat, seatOf } from "../matches/access.ts";
import { type Services, toWrite } from "../matches/store.ts";
import { Problem } from "../problem.ts";

const PAGE_SIZE = 400;
/** A round is 14 statements, of the 50 that a request may make. */
const ROUNDS = 3;
/** A request may make 50 subrequests. Opponents past these find out when their page next checks. */
const ANNOUNCED = 20;

/** Resigns a page of the player's matches with people, and declines a page of the rematches that they are offered. */
async function concedeAll({ db, now }: Services, playerId: string): Promise<MatchWrite[]> {
  const pending = await Promise.all([
    readPlayedWithPeople(db, playerId, PAGE_SIZE),
    readOffersTo(db, playerId, PAGE_SIZE),
  ]);
  const writes = pending.flat().map((match) => {
    const seat = seatOf(match, playerId);
    return toWrite(match, concede(gameOf(match), match, seat ?? openSeat(match), seat === null), null, now());
  });
  await retryable(() => swapMatches(db, writes));
  return writes;
}

export async function removePlayer(services: Services, playerId: string): Promise<void> {
  let announced = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const { after } of await concedeAll(services, playerId)) if (announced++ < ANNOUNCED) services.announce(after);
    if (await deletePlayer(services.db, playerId)) return;
  }
  throw new Problem("unavailable", "Many of your matches are resigned, but not yet all. Send this again to finish.");
}
