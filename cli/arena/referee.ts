/** Plays one match by the core's rules. */
import { createHash } from "node:crypto";
import { commitmentOf } from "../../core/fair/chance.ts";
import { randomFromNumber } from "../../core/fair/random.ts";
import { type Game, type Level, legalMoves, type Seat } from "../../core/games/game.ts";
import { upToField } from "../../core/json.ts";
import { computerMove, concede, playMove, startMatch, timeOut } from "../../core/match/advance.ts";
import { recordHead } from "../../core/match/record.ts";
import type { MatchState } from "../../core/match/state.ts";
import { isRefusal } from "../../core/refusal.ts";
import type { BotProcess } from "./bot-process.ts";
import { type Fault, refusedMove } from "./faults.ts";
import type { Plan } from "./plan.ts";
import type { Fixture } from "./schedule.ts";
import { viewJson } from "./view-json.ts";

export type Player = Level | BotProcess;

export interface Refereed {
  match: MatchState;
  /** Its moves as JSON, each after a comma. */
  log: string;
  /** With the line that the bot was answering. */
  forfeit: { seat: Seat; fault: Fault; turn: string } | null;
}

/** Game k has the same seed in every pairing. Games 2n and 2n + 1, which swap seats, have the same start. */
function start(game: Game, plan: Plan, fixture: Fixture): MatchState {
  const seed = createHash("sha256").update(`arena:${plan.seed}:${fixture.game}`).digest("hex");
  const options = plan.drawsOpenings
    ? game.opening?.draw(plan.options, randomFromNumber(plan.seed, fixture.game >> 1))
    : plan.options;
  const opposition = game.seats === 1 ? "house" : "friend";
  const terms = { game: game.id, options, secondsPerMove: null, opposition, computerSeat: null, seed } as const;
  return startMatch(game, terms, { waiting: false, now: 0 }).match;
}

/** A record's timeout needs the seat to be the only one to move. Any other forfeit is written as a resignation. */
function forfeited(game: Game, match: MatchState, seat: Seat, { kind }: Fault): MatchState {
  const timedOut = kind === "timeout" && game.toMove(match.state).length === 1;
  return (timedOut ? timeOut(game, match) : concede(game, match, seat, false)).match;
}

export async function referee(game: Game, plan: Plan, fixture: Fixture, players: readonly Player[]): Promise<Refereed> {
  let match = start(game, plan, fixture);
  let log = "";
  const head = upToField({ match: String(fixture.number), game: game.id, options: match.options }, "seat");
  while (match.status === "playing") {
    const seat = game.toMove(match.state)[0] as Seat;
    const player = players[seat] as Player;
    const play = (move: string): ReturnType<typeof playMove<MatchState>> =>
      playMove(game, match, { seat, move, clientSeed: "", now: 0 });

    if (typeof player === "string") {
      const played = play(game.formatMove(computerMove(game, match, seat, player), match.state));
      if (isRefusal(played)) throw new Error("The computer chose an illegal move.");
      [match, log] = [played.match, log + played.appended];
      continue;
    }
    const view = game.view(match.state, seat, false);
    const legal = legalMoves(game, view, seat);
    const turn = `${head}${seat},"view":${viewJson(view)},"legal":${JSON.stringify(legal)}}`;
    const forfeit = (fault: Fault): Refereed => ({
      match: forfeited(game, match, seat, fault),
      log,
      forfeit: { seat, fault, turn },
    });
    const answer = await player.ask(turn);
    if (typeof answer !== "string") return forfeit(answer);
    const played = play(answer);
    if (isRefusal(played)) return forfeit(refusedMove(answer, played.refused, legal[0] ?? ""));
    const surplus = player.surplus();
    if (surplus) return forfeit(surplus);
    [match, log] = [played.match, log + played.appended];
  }
  return { match, log, forfeit: null };
}

export function recordOf({ match, log }: Refereed): string {
  return `${upToField(recordHead(match, commitmentOf(match.seed)), "moves")}[${log.slice(1)}]}\n`;
}
