import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { viewJson } from "../../cli/arena/view-json.ts";
import { CONSOLE_GAMES } from "../../cli/play/games/list.ts";
import { syntaxOf } from "../../cli/play/syntax.ts";
import { commitmentOf } from "../../core/fair/chance.ts";
import { randomFromNumber } from "../../core/fair/random.ts";
import { LEVELS, legalMoves, seatsOf } from "../../core/games/game.ts";
import { GAMES } from "../../core/games/list.ts";
import { voiceFor } from "../../core/games/voice.ts";
import { checkRecord } from "../../core/match/read-record.ts";
import { attempt, frozen, playAtRandom } from "../support/random-play.ts";
import { checkSecrecy } from "../support/secrecy.ts";

const MATCHES = 4;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test.each(CONSOLE_GAMES)("no option of $game.id takes the name of one of the terminal's own flags", (consoleGame) => {
  const names = Object.values(syntaxOf(consoleGame).flags).flatMap((flags) => flags.map(({ name }) => name));
  expect(names).toEqual([...new Set(names)]);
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

  test("the arena writes each view as JSON.stringify does", () => {
    for (const { before, seat } of turns) {
      const view = game.view(before, seat, false);
      expect(viewJson(view)).toBe(JSON.stringify(view));
    }
  });

  test.runIf(game.opening)("a start that is drawn for a contest is one that its options accept", () => {
    const drawn = Array.from({ length: 200 }, (_, number) => game.opening.draw(options, randomFromNumber(number)));
    expect(drawn.map((each) => game.options.parse(each))).toEqual(drawn);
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

  test("no view, event or seal gives a secret away", () => {
    const { leaks, comparisons } = checkSecrecy(game, options);
    expect(leaks).toEqual([]);
    expect(comparisons).toBeGreaterThan(0);
  });

  test("every move that it lists is legal, canonical and listed once", () => {
    for (const { before, seat, chance } of sample) {
      const legal = legalMoves(game, frozen(game.view(before, seat, false)), seat);
      expect(legal.length).toBeGreaterThan(0);
      expect(legal).toEqual([...new Set(legal)]);
      for (const text of legal) {
        const { refused, move } = attempt(game, before, seat, text, chance());
        expect(refused ?? game.formatMove(move, before)).toBe(text);
      }
    }
  });

  test("its options, views, events and hints are exactly what its schemas say", () => {
    // Parsing drops a field that a schema leaves out.
    const expectToFit = (schema, value) => expect(schema.parse(value)).toEqual(value);
    expectToFit(game.schemas.options, options);
    const eventSchema = z.union(game.schemas.events);
    for (const event of turns.flatMap(({ events }) => events)) expectToFit(eventSchema, event);
    for (const { before, seat, state } of [...sample, ...matches.map(({ turns }) => turns.at(-1))]) {
      for (const reader of [...seatsOf(game), null])
        for (const over of [false, true]) expectToFit(game.schemas.view, game.view(state, reader, over));
      if (game.coach)
        expectToFit(game.coach.schema, game.coach.hint(game.view(before, seat, false), randomFromNumber(1)));
    }
  });

  test.runIf(game.coach || game.opponent)("the hint and every level give legal moves", () => {
    const random = randomFromNumber(5);
    for (const { before, seat, chance } of sample) {
      const view = frozen(game.view(before, seat, false));
      const chosen = game.opponent ? LEVELS.map((level) => game.opponent.choose(view, level, random)) : [];
      const texts = [
        game.coach?.hint(view, random).move ?? null,
        ...chosen.map((move) => game.formatMove(move, before)),
      ];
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
