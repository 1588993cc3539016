/** What must hold for every listed game and preset, over matches played at random. */
import { bytesToHex } from "@noble/hashes/utils.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chanceAt, commitmentOf } from "../../core/fair/chance.ts";
import { randomFromNumber } from "../../core/fair/random.ts";
import { LEVELS, otherSeat, seatsOf } from "../../core/games/game.ts";
import { GAMES } from "../../core/games/list.ts";
import { voiceFor } from "../../core/games/voice.ts";
import { checkRecord } from "../../core/match/read-record.ts";
import { isRefusal } from "../../core/refusal.ts";
import { rehearse } from "../../functions/warm-up/games.ts";
import { anyMove } from "../support/moves.ts";

const MATCHES = 4;
const LONGEST = 220;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Frozen, so that a rule that changes its argument throws. */
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function attempt(game, state, seat, text, chance) {
  const move = game.parseMove(text, state);
  return isRefusal(move) ? move : { move, ...game.play(state, seat, move, chance) };
}

function playAtRandom(game, options, number) {
  const random = randomFromNumber(number);
  const seed = bytesToHex(Uint8Array.from({ length: 32 }, () => random.below(256)));
  const turns = [];
  let state = frozen(game.start(options));
  while (!game.outcome(state) && turns.length < LONGEST) {
    const movers = game.toMove(state);
    const seat = movers[random.below(movers.length)];
    const text = anyMove({ game: game.id, options, view: game.view(state, seat, false) }, random);
    const ply = turns.length;
    const chance = () => chanceAt(seed, "", ply);
    const played = attempt(game, state, seat, text, chance());
    if (isRefusal(played)) throw new Error(`${text}: ${played.refused}`);
    turns.push({
      ...played,
      before: state,
      seat,
      chance,
      text: game.formatMove(played.recorded ?? played.move, state),
    });
    state = frozen(played.state);
  }
  return { seed, turns, state };
}

test.each(GAMES)("the Worker's warm-up plays $id", (game) => {
  expect(rehearse(game).plies).toBeGreaterThan(1);
});

const presets = GAMES.flatMap((game) => game.presets.map((preset) => [game.id, preset.id, game, preset.options]));

describe.each(presets)("%s, %s", (_game, _preset, game, given) => {
  const options = frozen(game.options.parse(given));
  const matches = Array.from({ length: MATCHES }, (_, number) => playAtRandom(game, options, number));
  const turns = matches.flatMap((match) => match.turns);
  const sample = turns.filter((_, at) => at % Math.ceil(turns.length / 25) === 0);

  test("its options are accepted again unchanged, and an unknown one is refused by name", () => {
    expect(game.options.parse(throughJson(options))).toEqual(options);
    expect(game.options.safeParse({ ...options, colour: "red" }).error.message).toContain("colour");
  });

  test("moves round-trip through notation, in any case and spacing", () => {
    for (const { before, text } of turns) {
      for (const typed of [text, `  ${text.toUpperCase().replaceAll(" ", "  ")}\r\n`])
        expect(game.formatMove(game.parseMove(typed, before), before)).toBe(text);
    }
  });

  test("states and events round-trip through JSON, and play on the same", () => {
    for (const { before, seat, text, chance, state, events } of turns) {
      expect(throughJson({ state, events })).toStrictEqual({ state, events });
      expect(attempt(game, throughJson(before), seat, text, chance()).state).toEqual(state);
    }
  });

  test("a replay gives the same end", () => {
    for (const { seed, turns, state } of matches) {
      const moves = turns.map(({ seat, text, events }) => ({ seat, move: text, events }));
      const record = { format: 1, game: game.id, options, seed, commitment: commitmentOf(seed), moves };
      const { failure, steps, outcome } = checkRecord(throughJson({ ...record, result: game.outcome(state) }));
      expect([failure, steps.at(-1).state, outcome]).toEqual([null, state, game.outcome(state)]);
      expect(game.toMove(state).length === 0).toBe(outcome !== null);
    }
  });

  test("garbled moves are played or refused in a few printable words, and change nothing", () => {
    const word = fc.oneof(
      fc.constantFrom(...sample.flatMap(({ text }) => text.split(" "))),
      fc.constantFrom("0", "-1", "1e999", "10^1000", "9".repeat(1001), "1.5", ";", ",", "\u001b[2J", "__proto__"),
      fc.string({ unit: "binary", maxLength: 6 }),
    );
    fc.assert(
      fc.property(fc.constantFrom(...sample), fc.array(word, { maxLength: 6 }), (turn, words) => {
        const { refused, state } = attempt(game, turn.before, turn.seat, words.join(" "), turn.chance());
        if (refused === undefined) expect(throughJson(state)).toStrictEqual(state);
        else expect(refused).toMatch(/^\P{Cc}{10,900}$/u);
      }),
      { numRuns: 400 },
    );
  });

  test("a hidden choice leaves the views and events of others as they were", () => {
    const random = randomFromNumber(99);
    const unsealed = (events) => events.map(({ seal: _seal, ...facts }) => facts);
    for (const { before, seat, chance, state, events } of turns) {
      if (!events.some((event) => "seal" in event)) continue;
      const view = game.view(before, seat, false);
      const other = attempt(game, before, seat, anyMove({ game: game.id, options, view }, random), chance());
      expect(unsealed(other.events)).toEqual(unsealed(events));
      for (const reader of [otherSeat(seat), null])
        expect(game.view(other.state, reader, false)).toEqual(game.view(state, reader, false));
    }
  });

  test("the hint and every level give legal moves", () => {
    const random = randomFromNumber(5);
    for (const { before, seat, chance } of sample) {
      const view = frozen(game.view(before, seat, false));
      const chosen = game.opponent ? LEVELS.map((level) => game.opponent.choose(view, level, random)) : [];
      const texts = [game.coach.hint(view, random).move, ...chosen.map((move) => game.formatMove(move, before))];
      for (const text of texts.filter((each) => each !== null))
        expect(attempt(game, before, seat, text, chance()).refused).toBeUndefined();
    }
  });

  test("everything can be told to every reader", () => {
    for (const { state, events } of [...sample, ...matches.map(({ turns }) => turns.at(-1))]) {
      for (const reader of [...seatsOf(game), null]) {
        const [voice, outcome] = [voiceFor(reader), game.outcome(state)];
        const view = game.view(state, reader, outcome !== null);
        const told = [game.render(view, voice), ...events.map((event) => game.narrate(event, voice))];
        if (outcome) told.push(game.conclude(outcome, view, voice));
        expect(told.join("\n")).toMatch(/\w/);
        expect(told.join("\n")).not.toMatch(/undefined|NaN|\[object/);
      }
    }
  });
});
