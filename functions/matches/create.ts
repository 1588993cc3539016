import { commitmentOf } from "../../core/fair/chance.ts";
import { type Game, type Level, otherSeat, type Seat } from "../../core/games/game.ts";
import { describeIssues } from "../../core/input/schema.ts";
import { begin, type Change, deadlineFrom, reply } from "../../core/match/advance.ts";
import type { Opposition } from "../../core/match/match.ts";
import type { MatchRow } from "../../db/match-reads.ts";
import { insertMatch } from "../../db/match-writes.ts";
import type { Made, RequestStamp } from "../../db/requests.ts";
import { requireSameRequest, stampOf } from "../idempotency.ts";
import { Problem, unknownToken } from "../problem.ts";
import { randomId, randomSeed } from "../secrets.ts";
import { gameOf } from "./present.ts";
import { loadMatch, type MatchAccess, type Services } from "./store.ts";

export interface MatchRequest {
  game: string;
  options?: Record<string, unknown>;
  opponent?: "computer" | "friend";
  level?: Level;
  first?: "me" | "opponent" | "random";
  secondsPerMove?: number | null;
}

type Terms = Pick<MatchRow, "id" | "game" | "options" | "opposition" | "secondsPerMove" | "rematchOf" | "invitee">;

interface Opening {
  creatorId: string;
  seat: Seat;
  seed: string;
  now: number;
}

/** A new match, with the computer's opening if it is to move. */
export function newMatch(terms: Terms, { creatorId, seat, seed, now }: Opening): Change {
  const game = gameOf(terms);
  const waits = terms.opposition === "friend";
  const player0 = seat === 0 ? creatorId : null;
  const player1 = seat === 1 ? creatorId : null;
  const fresh: MatchRow = {
    ...terms,
    computerSeat: waits || terms.opposition === "house" ? null : otherSeat(seat),
    player0,
    player1,
    untallied0: player0,
    untallied1: player1,
    invite: waits ? randomId() : null,
    rematchId: null,
    seed,
    commitment: commitmentOf(seed),
    live: waits || terms.secondsPerMove !== null,
    createdAt: now,
    version: 1,
    writes: "",
    status: waits ? "waiting" : "playing",
    deadline: waits ? null : deadlineFrom(now, terms),
    plies: 0,
    ending: null,
    winner: null,
    reason: null,
    updatedAt: now,
    logBytes: 0,
    pagedBytes: 0,
    events: [],
    state: game.start(terms.options),
  };
  return reply(game, begin(fresh));
}

/** Gives the match that stands for these terms, which an earlier request may have made. Null if a player has gone. */
export async function openMatch(
  services: Services,
  terms: Terms,
  creatorId: string,
  seat: Seat,
  stamp?: RequestStamp,
): Promise<Made | null> {
  const { match, appended } = newMatch(terms, { creatorId, seat, seed: randomSeed(), now: services.now() });
  const made = await insertMatch(services.db, match, appended, creatorId, stamp);
  if (made && match.deadline !== null) services.announce({ ...match, id: made.id });
  return made;
}

function oppositionFor(game: Game, request: MatchRequest): Opposition {
  if (game.opponent) return request.opponent === "friend" ? "friend" : (request.level ?? "easy");
  if (request.opponent === "friend")
    throw new Problem("invalid_request", `opponent: ${game.name} has one seat, so a friend cannot join.`);
  if (request.first === "opponent")
    throw new Problem("invalid_request", `first: ${game.name} has one seat, so you move first.`);
  return "house";
}

function creatorSeat(game: Game, { first }: MatchRequest): Seat {
  if (first === "random" && game.opponent) return Math.random() < 0.5 ? 0 : 1;
  return first === "opponent" ? 1 : 0;
}

export async function createMatch(
  services: Services,
  creator: { id: string; tokenHash: string },
  request: MatchRequest,
  key?: string,
): Promise<MatchAccess> {
  const game = gameOf(request);
  const opposition = oppositionFor(game, request);
  const options = game.options.safeParse(request.options ?? {});
  if (!options.success) throw new Problem("invalid_request", describeIssues(options.error, ["options"]));
  const terms = {
    game: game.id,
    options: options.data,
    opposition,
    secondsPerMove: request.secondsPerMove ?? null,
    rematchOf: null,
    invitee: null,
  };
  const stamp = stampOf(creator.id, key, { ...terms, first: request.first ?? "me" });
  const made = await openMatch(services, { ...terms, id: randomId() }, creator.id, creatorSeat(game, request), stamp);
  if (!made) throw unknownToken();
  requireSameRequest(made, stamp);
  return loadMatch(services, made.id, creator.tokenHash);
}
