/** What a tournament does when the last match of a stage has settled. */
import { otherSeat, SEATS } from "../games/game.ts";
import { type Course, FORFEIT, roundOf, type Stage, unsettledBoards } from "./course.ts";
import { type Pairing, roundRobin, seated } from "./pairing.ts";
import { formsOf } from "./scores.ts";
import { crowdedSwissRound, swissRound } from "./swiss.ts";

const MISSED_ROUNDS = 2;

export interface Step {
  /** Those who have just missed one round too many. */
  absent: number[];
  /** All but the last are nothing but forfeits. */
  stages: Stage[];
  finished: boolean;
}

/** An entrant has missed a round if they made no move in it, and lost a game of it on the clock. */
function missedBy(round: readonly Stage[]): number[] {
  const [late, moved] = [new Set<number>(), new Set<number>()];
  for (const { boards, results } of round) {
    for (const [board, [winner, reason, plies]] of Object.entries(results)) {
      for (const seat of SEATS) {
        const entrant = boards[Number(board)]?.[seat] as number;
        if (plies > 1 || (plies === 1 && winner === seat)) moved.add(entrant);
        else if (reason === "abandoned" || (reason === "timeout" && winner !== seat)) late.add(entrant);
      }
    }
  }
  return [...late].filter((entrant) => !moved.has(entrant));
}

function newlyAbsent({ stages, gamesEach, statuses }: Course): number[] {
  const missed = statuses.map(() => 0);
  for (let end = gamesEach; end <= stages.length; end += gamesEach)
    for (const entrant of missedBy(stages.slice(end - gamesEach, end))) (missed[entrant] as number)++;
  return [...statuses.keys()].filter((at) => statuses[at] === "in" && (missed[at] as number) >= MISSED_ROUNDS);
}

function pairRound(course: Course, round: number, playing: readonly number[]): Pairing[] | null {
  const entrants = course.statuses.length;
  if (course.format === "round-robin" || round === 1) return roundRobin(entrants)[round - 1]?.map(seated) ?? null;
  if (playing.length < 2) return null;
  const forms = formsOf(course);
  return course.rounds > Math.ceil(entrants / 2) ? crowdedSwissRound(forms) : swissRound(forms, playing);
}

function nextStage(course: Course): Stage | null {
  const { stages, statuses, gamesEach } = course;
  const round = roundOf(stages.length, course);
  if (round > course.rounds) return null;
  const playing = [...statuses.keys()].filter((entrant) => statuses[entrant] === "in");
  const previous = stages.length % gamesEach > 0 ? stages.at(-1) : undefined;
  const boards = previous ? previous.boards.map(([a, b]): Pairing => [b, a]) : pairRound(course, round, playing);
  if (!boards) return null;
  const results: Stage["results"] = {};
  boards.forEach((pairing, board) => {
    const [gone, ...more] = SEATS.filter((seat) => statuses[pairing[seat]] !== "in");
    if (gone !== undefined) results[board] = [more.length > 0 ? null : otherSeat(gone), FORFEIT, 0];
  });
  const paired = new Set(boards.flat());
  const bye = previous ? previous.bye : (playing.find((entrant) => !paired.has(entrant)) ?? null);
  return { boards, bye, results };
}

export function stepOn(course: Course): Step {
  const absent = newlyAbsent(course);
  const statuses = course.statuses.map((status, entrant) => (absent.includes(entrant) ? "absent" : status));
  const stages: Stage[] = [];
  for (;;) {
    const stage = nextStage({ ...course, statuses, stages: [...course.stages, ...stages] });
    if (stage) stages.push(stage);
    if (!stage || unsettledBoards(stage).length > 0) return { absent, stages, finished: !stage };
  }
}
