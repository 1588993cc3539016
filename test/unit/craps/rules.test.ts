import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hint } from "../../../core/games/craps/coach.ts";
import { craps } from "../../../core/games/craps/index.ts";
import { voiceFor } from "../../../core/games/voice.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { callFor } from "../../../web/games/craps/call.ts";
import cases from "../../cases/craps.json";
import typed from "../../cases/typed.json";

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((first) => FACES.map((second) => [first, second]));
const player = voiceFor(0);

function rollDice(state, dice) {
  const left = [...dice];
  return craps.play(state, 0, "roll", { die: () => left.shift() });
}

function playSums(games, sums, voice = player) {
  let state = craps.start({ games });
  const lines = [];
  for (const sum of sums) {
    expect(craps.toMove(state)).toEqual([0]);
    const played = rollDice(state, [Math.floor(sum / 2), Math.ceil(sum / 2)]);
    state = played.state;
    lines.push(...played.events.flatMap((event) => craps.narrate(event, voice).split("\n")));
  }
  return { state, view: craps.view(state, 0, false), lines };
}

describe("a match", () => {
  test.each(cases.matches)("$games ends $wins to $losses", ({ games, wins, losses }) => {
    const { state, view } = playSums(games.length, games.flat());
    expect(view).toMatchObject({ game: games.length, point: null, wins, losses });
    expect(craps.toMove(state)).toEqual([]);
    expect(craps.outcome(state).winner).toBe(wins > losses ? 0 : null);
  });

  test.each([
    [[7, 11, 2], "more_wins", "You took the series, 2 to 1."],
    [[12, 3, 7], "more_losses", "The house took the series, 2 to 1."],
    [[7, 2], "draw", "Honours even: 1 game each."],
  ])("%j ends as %s", (sums, reason, words) => {
    const { state, view } = playSums(sums.length, sums);
    expect(craps.outcome(state).reason).toBe(reason);
    expect(craps.conclude(craps.outcome(state), view, player)).toBe(words);
  });

  test("is played out even when its winner is known", () => {
    expect(craps.outcome(playSums(3, [7, 7]).state)).toBeNull();
  });

  test("keeps its point through 2, 3, 11, 12 and the other points", () => {
    expect(playSums(1, [6, 2, 3, 11, 12, 8]).view).toMatchObject({ game: 1, point: 6, wins: 0, losses: 0 });
  });

  test("keeps a game's rolls until the next game begins", () => {
    expect(playSums(3, [4, 5, 4]).view.rolls).toHaveLength(3);
    expect(playSums(3, [4, 5, 4, 9]).view.rolls).toEqual([[4, 5]]);
  });
});

describe("the text form", () => {
  test("has the fixed lines, in order", () => {
    const { lines, view } = playSums(4, [7, 12, 5, 3, 5, 8, 7]);
    expect(lines).toEqual([
      ...["Game 1", "You rolled: 7", "Natural! You win!"],
      ...["Game 2", "You rolled: 12", "Craps! You lose."],
      ...["Game 3", "You rolled: 5", "Value point established: 5", "You rolled: 3", "You rolled: 5", "You win!"],
      ...["Game 4", "You rolled: 8", "Value point established: 8", "You rolled: 7", "You lose."],
    ]);
    expect(craps.render(view, player)).toBe("Wins: 2\nLosses: 2");
  });

  test("names the player to a spectator", () => {
    expect(playSums(1, [11], voiceFor(null, null, ["Ada"])).lines).toEqual([
      "Game 1",
      "Ada rolled: 11",
      "Natural! Ada wins!",
    ]);
  });
});

describe("input", () => {
  const state = craps.start({ games: 3 });

  test.each(typed.moves.filter(({ game }) => game === "craps"))("$typed means $means", (row) => {
    expect(craps.formatMove(craps.parseMove(row.typed, state), state)).toBe(row.means);
  });

  test("any other text is refused briefly, with what is allowed", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary", maxLength: 16_384, size: "large" }), (text) => {
        const move = craps.parseMove(`x${text}`, state);
        expect(isRefusal(move) && move.refused).toMatch(/^".{1,41}" is not a move\. The only move is "roll"\.$/u);
      }),
    );
  });

  test.each([
    [{}, 3],
    [{ games: " １００ " }, 100],
    [{ games: 1 }, 1],
    [{ games: 0 }, undefined],
    [{ games: 101 }, undefined],
    [{ games: 2.5 }, undefined],
    [{ rounds: 3 }, undefined],
  ])("options %j give %s games", (options, games) => {
    expect(craps.options.safeParse(options).data?.games).toBe(games);
  });
});

describe("the hint's chance", () => {
  /** Worked out by playing all 36 throws through the rules; a throw that leaves the point as it was is thrown again. */
  function chanceOfWinning(state) {
    const chances = THROWS.map((dice) => rollDice(state, dice).state)
      .filter((next) => next.tally.length > 0 || next.point !== state.point)
      .map((next) => (next.tally.length > 0 ? Number(next.tally[0] === "win") : chanceOfWinning(next)));
    return chances.reduce((sum, chance) => sum + chance) / chances.length;
  }

  test.each([[[]], [[4]], [[5]], [[6]], [[8]], [[9]], [[10]]])("after %j is what the rules give", (sums) => {
    const { state, view } = playSums(1, sums);
    const { chance, move, text } = hint(view);
    expect(chance[0] / chance[1]).toBeCloseTo(chanceOfWinning(state), 12);
    expect(text).toContain(`${(100 * chanceOfWinning(state)).toFixed(1)}%`);
    expect(move).toBe("roll");
  });
});

test.each([
  [[], "Roll the dice", null],
  [[11], "11, a natural!", "win"],
  [[3], "3, craps", "loss"],
  [[9], "The point is 9", null],
  [[9, 11], "11", null],
  [[9, 11, 9], "9, a winner!", "win"],
  [[9, 7], "Seven out", "loss"],
  [[9, 7, 7], "7, a natural!", "win"],
])("the board calls %j as %s", (sums, headline, result) => {
  expect(callFor(playSums(3, sums).view)).toMatchObject({ headline, result });
});
