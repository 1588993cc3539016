import { describe, expect, test } from "vitest";
import { unsettledBoards } from "../../core/competition/course.ts";
import { stepOn } from "../../core/competition/next-stage.ts";
import { mostRounds } from "../../core/competition/pairing.ts";
import { placingsOf } from "../../core/competition/scores.ts";
import { checkSize, freeDayWarning, shapeFor } from "../../core/competition/size.ts";
import { randomFromNumber } from "../../core/fair/random.ts";
import { findGame } from "../../core/games/list.ts";

const upTo = (count) => Array.from({ length: count }, (_, at) => at);

/** Runs a tournament to its end. `decide` gives each board's result, and `between` may make entrants leave. */
function run(entrants, wish, decide, between = () => {}) {
  const shape = shapeFor({ rounds: null, gamesEach: 1, ...wish }, entrants);
  const course = { ...shape, statuses: Array(entrants).fill("in"), stages: [] };
  for (;;) {
    const { absent, stages, finished } = stepOn(course);
    for (const entrant of absent) course.statuses[entrant] = "absent";
    course.stages.push(...stages);
    if (finished) return course;
    const stage = course.stages.at(-1);
    for (const board of unsettledBoards(stage)) stage.results[board] = decide(stage.boards[board]);
    between(course);
  }
}

const byLuck = (random) => () => [random.below(2), "played", 9];
const byStrength = ([one, other]) => [one < other ? 0 : 1, "played", 9];
const meetings = ({ stages }) => stages.flatMap(({ boards }) => boards.map((pair) => String(pair.toSorted())));
const balances = ({ stages, statuses }) =>
  upTo(statuses.length).map((entrant) =>
    stages.flatMap(({ boards }) => boards).reduce((sum, [a, b]) => sum + (a === entrant) - (b === entrant), 0),
  );

function expectFair(course, seatGap) {
  const entrants = course.statuses.length;
  expect(course.stages).toHaveLength(course.rounds);
  expect(new Set(meetings(course)).size).toBe(course.rounds * Math.floor(entrants / 2));
  for (const { boards, bye } of course.stages)
    expect([...boards.flat(), ...(bye === null ? [] : [bye])].sort((a, b) => a - b)).toEqual(upTo(entrants));
  expect(Math.max(...placingsOf(course).map(({ byes }) => byes))).toBe(entrants % 2);
  expect(Math.max(...balances(course).map(Math.abs))).toBeLessThanOrEqual(seatGap);
}

test.each([2, 3, 4, 5, 8, 13, 30, 99, 100])("in a round robin of %i, all meet once, on even seats", (entrants) => {
  const course = run(entrants, { format: "round-robin" }, byLuck(randomFromNumber(entrants)));
  expect(meetings(course)).toHaveLength((entrants * (entrants - 1)) / 2);
  expectFair(course, 1);
});

describe("a Swiss", () => {
  test.each([2, 3, 4, 5, 6, 7, 8, 9, 12, 15])("of %i repeats no pairing or bye, however long it is", (entrants) => {
    for (let rounds = 1; rounds <= mostRounds(entrants); rounds++)
      for (let seed = 0; seed < 10; seed++)
        expectFair(run(entrants, { format: "swiss", rounds }, byLuck(randomFromNumber(seed, rounds))), 3);
  });

  test.each([30, 99, 100])("of %i keeps seats within two", (entrants) => {
    expectFair(run(entrants, { format: "swiss" }, byLuck(randomFromNumber(entrants))), 2);
  });

  test("pairs like scores, so that 16 entrants leave one unbeaten after four rounds", () => {
    const points = placingsOf(run(16, { format: "swiss", gamesEach: 2 }, byStrength)).map(
      (placing) => placing.points / 2,
    );
    expect(points).toEqual([4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 0]);
  });

  test("a bye is given for its whole round, though its holder leaves between two games", () => {
    const leave = ({ stages, statuses }) => (statuses[stages[0].bye] = "withdrawn");
    const course = run(5, { format: "swiss", rounds: 2, gamesEach: 2 }, byStrength, leave);
    const placing = placingsOf(course).find(({ entrant }) => entrant === course.stages[0].bye);
    expect(placing).toMatchObject({ byes: 1, played: 0, points: 2 });
  });

  test("repeats nothing while entrants leave", () => {
    for (let seed = 0; seed < 200; seed++) {
      const random = randomFromNumber(seed);
      const entrants = 4 + random.below(12);
      const leave = ({ statuses }) => {
        if (random.below(2) === 0) statuses[random.below(entrants)] = "withdrawn";
      };
      const course = run(entrants, { format: "swiss", rounds: 1 + random.below(entrants - 1) }, byLuck(random), leave);
      expect(new Set(meetings(course)).size).toBe(meetings(course).length);
      expect(Math.max(...placingsOf(course).map(({ byes }) => byes))).toBeLessThanOrEqual(1);
    }
  });
});

test.each(["round-robin", "swiss"])("a %s with two games a pairing swaps the seats", (format) => {
  const course = run(7, { format, gamesEach: 2 }, () => [0, "played", 1]);
  expect(new Set(balances(course))).toEqual(new Set([0]));
  for (const { wins, losses } of placingsOf(course)) expect(wins).toBe(losses);
});

test("whoever misses two rounds is withdrawn, and one who is only slow is not", () => {
  const lose = (loser, plies, pair) => pair.includes(loser) && [1 - pair.indexOf(loser), "timeout", plies];
  const decide = (pair) => lose(0, pair.indexOf(0), pair) || lose(1, 5, pair) || byStrength(pair);
  const course = run(6, { format: "round-robin" }, decide);
  expect(course.statuses).toEqual(["absent", "in", "in", "in", "in", "in"]);
  const reasons = course.stages.map(({ boards, results }) => results[boards.findIndex((pair) => pair.includes(0))][1]);
  expect(reasons).toEqual(["timeout", "timeout", "forfeit", "forfeit", "forfeit"]);
});

test("ties break by Buchholz, then Sonneborn-Berger", () => {
  const won = [0, "played", 9];
  const ranksAfter = (...rounds) => {
    const stages = rounds.map((boards) => ({ boards, bye: null, results: { ...boards.map(() => won) } }));
    const statuses = rounds[0].flat().map(() => "in");
    const placings = placingsOf({ format: "swiss", rounds: rounds.length, gamesEach: 1, statuses, stages });
    return placings.map(({ entrant, rank, points, buchholz, sonnebornBerger }) =>
      [entrant, rank, points, buchholz, sonnebornBerger].join(" "),
    );
  };
  // biome-ignore format: a round a line
  expect(ranksAfter(
    [[0, 1], [2, 3], [4, 5]],
    [[0, 2], [4, 1], [3, 5]],
  )).toEqual(["0 1 2 1 1", "4 2 2 0 0", "2 3 1 3 1", "3 4 1 1 0", "1 5 0 4 0", "5 6 0 3 0"]);
  // biome-ignore format: a round a line
  expect(ranksAfter(
    [[1, 0], [3, 2]],
    [[0, 2], [1, 3]],
    [[0, 3], [2, 1]],
  )).toEqual(["1 1 2 4 3", "0 2 2 4 2", "2 3 1 5 2", "3 4 1 5 1"]);
});

test("a tournament that is too long is refused, and one that is too dear is warned of", () => {
  const robin = { format: "round-robin", rounds: null, gamesEach: 1 };
  expect(checkSize({ ...robin, format: "swiss", rounds: 4 }, 4).refused).toMatch(
    /4 rounds are too many for 4 entrants/,
  );
  expect(checkSize({ ...robin, gamesEach: 2 }, 100)).toMatchObject({ rounds: 99 });
  expect(checkSize({ ...robin, gamesEach: 3 }, 100).refused).toMatch(/14,850 matches/);
  const game = findGame("battleship");
  const options = game.options.parse({});
  expect(freeDayWarning(game, options, robin, 20)).toMatch(
    /has room for this tournament with up to about \d+ entrants/,
  );
  expect(freeDayWarning(game, options, robin, 40)).toMatch(/would not fit.*780 matches/);
  expect(freeDayWarning(game, options, { ...robin, format: "swiss" }, 100)).toBeNull();
});
