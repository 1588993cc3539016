/** The one way to open a match: from its terms, and who sits in each seat. */
import { commitmentOf } from "../../core/fair/chance.ts";
import { type Level, SEATS } from "../../core/games/game.ts";
import { gameOf } from "../../core/games/list.ts";
import { startMatch } from "../../core/match/advance.ts";
import type { Opposition, Terms } from "../../core/match/state.ts";
import type { MatchRow } from "../../db/match-reads.ts";
import { insertMatch } from "../../db/match-writes.ts";
import type { Made, RequestStamp } from "../../db/requests.ts";
import { randomId, randomSeed } from "../secrets.ts";
import { settle } from "./settle.ts";
import { type Services, tagged } from "./store.ts";

/** An open seat is for its `invitee`, or with none for whoever has the invitation. */
export type Sitter =
  { kind: "player"; id: string } | { kind: "computer"; level: Level } | { kind: "open"; invitee: string | null };

export interface Opening {
  id: string;
  terms: Terms;
  /** By seat. */
  sitters: readonly Sitter[];
  rematchOf?: string;
  stamp?: RequestStamp;
}

export function oppositionAmong(sitters: readonly Sitter[]): Opposition {
  return sitters.find((sitter) => sitter.kind === "computer")?.level ?? (sitters.length > 1 ? "friend" : "house");
}

/** Gives the match that stands for this id or stamp, which an earlier request may have made. Null if a player has gone. */
export async function openMatch(
  services: Services,
  { id, terms, sitters, rematchOf, stamp }: Opening,
): Promise<Made | null> {
  const open = sitters.find((sitter) => sitter.kind === "open");
  const opposition = oppositionAmong(sitters);
  const computerSeat = SEATS.find((seat) => sitters[seat]?.kind === "computer") ?? null;
  const [player0 = null, player1 = null] = sitters.map((sitter) => (sitter.kind === "player" ? sitter.id : null));
  const [seed, now] = [randomSeed(), services.now()];
  const { match, appended } = startMatch(
    gameOf(terms),
    { ...terms, opposition, computerSeat, seed },
    { waiting: open !== undefined, now },
  );
  const row: MatchRow = {
    ...match,
    id,
    player0,
    player1,
    invite: open ? randomId() : null,
    invitee: open?.invitee ?? null,
    rematchOf: rematchOf ?? null,
    rematchId: null,
    commitment: commitmentOf(seed),
    live: opposition === "friend" || terms.secondsPerMove !== null,
    createdAt: now,
    updatedAt: now,
    version: 1,
    writes: tagged(""),
    pagedBytes: 0,
  };
  // The computer's opening can end a match.
  const made = await insertMatch(services.db, { after: row, appended, results: settle(null, row) }, stamp);
  if (made && row.deadline !== null) services.announce({ ...row, id: made.id });
  return made;
}
