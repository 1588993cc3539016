/** What each thing that can happen does to a match. Pure: the service reads before these, and writes after. */
import type { MatchRow } from "../../db/match-reads.ts";
import type { Seating } from "../../db/match-writes.ts";
import { chanceAt, privateRandom } from "../fair/chance.ts";
import { type Game, type GameEvent, type Level, type Seat, seatsOf } from "../games/game.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { type Ending, MAX_LOG_BYTES, MAX_PLIES, outcomeOfEnding } from "./ending.ts";
import type { RecordedMove } from "./record.ts";

export interface Change<Row extends MatchRow = MatchRow> {
  match: Row;
  /** Text for the end of the log. */
  appended: string;
  seating?: Seating;
}

/** The start of a change: the match as it stands, with only these events to tell. */
export function begin<Row extends MatchRow>(match: Row, events: GameEvent[] = []): Change<Row> {
  return { match: { ...match, events }, appended: "" };
}

export function endingColumns(
  ending: Ending,
  seatCount: number,
): Pick<MatchRow, "status" | "deadline" | "ending" | "winner" | "reason"> {
  return { status: "finished", deadline: null, ending, ...outcomeOfEnding(ending, seatCount) };
}

export function end<Row extends MatchRow>(game: Game, change: Change<Row>, ending: Ending): Change<Row> {
  const { match } = change;
  return {
    ...change,
    match: { ...match, ...endingColumns(ending, seatsOf(game).length), events: [...match.events, ending] },
  };
}

export function timeOut<Row extends MatchRow>(game: Game, match: Row): Change<Row> {
  const late = game.toMove(match.state);
  return end(game, begin(match), { type: late.length > 1 ? "abandoned" : "timeout", seat: late[0] ?? 0 });
}

export function deadlineFrom(now: number, { secondsPerMove }: Pick<MatchRow, "secondsPerMove">): number | null {
  return secondsPerMove === null ? null : now + secondsPerMove * 1000;
}

function playOne<Row extends MatchRow>(
  game: Game,
  change: Change<Row>,
  seat: Seat,
  move: unknown,
  clientSeed: string,
): Change<Row> | Refusal {
  const before = change.match;
  const played = game.play(before.state, seat, move, chanceAt(before.seed, clientSeed, before.plies));
  if (isRefusal(played)) return played;

  const recorded: RecordedMove = {
    seat,
    move: game.formatMove(played.recorded ?? move, before.state),
    clientSeed,
    events: played.events,
  };
  const entry = `,${JSON.stringify(recorded)}`;
  const match: Row = {
    ...before,
    state: played.state,
    events: [...before.events, ...played.events],
    plies: before.plies + 1,
    logBytes: before.logBytes + entry.length,
  };
  const appended = change.appended + entry;

  const outcome = game.outcome(match.state);
  if (outcome) return { match: { ...match, ...outcome, status: "finished", deadline: null }, appended };
  if (match.plies >= MAX_PLIES) return end(game, { match, appended }, { type: "move_limit", seat });
  if (match.logBytes >= MAX_LOG_BYTES) return end(game, { match, appended }, { type: "size_limit", seat });
  return { match, appended };
}

/** Plays for the computer for as long as it is to move. */
export function reply<Row extends MatchRow>(game: Game, start: Change<Row>): Change<Row> {
  const { computerSeat: seat, opposition, seed } = start.match;
  let change = start;
  while (
    game.opponent &&
    seat !== null &&
    change.match.status === "playing" &&
    game.toMove(change.match.state).includes(seat)
  ) {
    const view = game.view(change.match.state, seat, false);
    const move = game.opponent.choose(view, opposition as Level, privateRandom(seed, "opponent", change.match.plies));
    const next = playOne(game, change, seat, move, "");
    if (isRefusal(next)) throw new Error("The computer chose an illegal move.");
    change = next;
  }
  return change;
}

/** A player's move as typed, and the computer's reply. */
export function playMove<Row extends MatchRow>(
  game: Game,
  before: Row,
  turn: { seat: Seat; move: string; clientSeed: string; now: number },
): Change<Row> | Refusal {
  const move = game.parseMove(turn.move, before.state);
  const played = isRefusal(move) ? move : playOne(game, begin(before), turn.seat, move, turn.clientSeed);
  if (isRefusal(played)) return played;
  const change = reply(game, played);
  // Where both seats were to move, the slower one's clock runs on.
  const keepsClock = game.toMove(before.state).length > 1;
  if (change.match.status !== "playing" || keepsClock) return change;
  return { ...change, match: { ...change.match, deadline: deadlineFrom(turn.now, before) } };
}
