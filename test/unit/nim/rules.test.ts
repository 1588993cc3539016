import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nim } from "../../../core/games/nim/index.ts";
import { VARIANTS } from "../../../core/games/nim/variants.ts";
import { voiceFor } from "../../../core/games/voice.ts";
import { isRefusal } from "../../../core/refusal.ts";
import typedCases from "../../cases/typed.json";
import { searcher } from "./search.ts";
import { attempt, begin, optionsFault, playAll, viewOf } from "./support.ts";

const GOOGOL = 10n ** 100n;
const heaps = { variant: "heaps", piles: [3, 0, 5] };
const wythoff = { variant: "wythoff", piles: [2, 5] };

describe("options", () => {
  test("defaults are filled in, and the canonical form is accepted again", () => {
    expect(nim.options.parse({})).toStrictEqual({ variant: "basket", piles: ["21"], misere: false });
    expect(nim.options.parse({ variant: "Heaps" }).piles).toEqual(["1", "3", "5", "7"]);
    expect(nim.options.parse({ variant: "subtraction", takes: [4, "1", 4] }).takes).toEqual([1, 4]);
    for (const variant of VARIANTS) {
      const canonical = nim.options.parse({ variant });
      expect(nim.options.parse(canonical)).toStrictEqual(canonical);
      expect(nim.presets.map((preset) => preset.options.variant)).toContain(variant);
    }
  });

  test.each([
    [16, 16n],
    [" 1,000 ", 1000n],
    ["1 000", 1000n],
    ["２１", 21n],
    ["10^100", GOOGOL],
    ["10 ** 100", GOOGOL],
    ["10¹⁰⁰", GOOGOL],
    ["1E+100", GOOGOL],
    ["A Googol", GOOGOL],
    ["googol + 3", GOOGOL + 3n],
    ["1e100-1", GOOGOL - 1n],
    ["2.50e1", 25n],
    ["2^64", 2n ** 64n],
    ["1e999", 10n ** 999n],
    ["10^1000 - 1", 10n ** 1000n - 1n],
    ["9".repeat(1000), 10n ** 1000n - 1n],
  ])("reads pile %#", (typed, pile) => {
    expect(nim.options.parse({ piles: [typed] }).piles).toEqual([String(pile)]);
  });

  test.each([
    [{ piles: [15] }, /^piles: .*more than 15/],
    [{ piles: ["10^1000"] }, /1,000 digits/],
    [{ piles: ["10^999999999"] }, /1,000 digits/],
    [{ piles: [`2^${"9".repeat(16000)}`] }, /1,000 digits/],
    [{ piles: ["1e999999999"] }, /1,000 digits/],
    [{ piles: ["1".repeat(1001)] }, /1,000 digits/],
    [{ piles: ["googolplex"] }, /at most 1,000 digits/],
    [{ piles: [2 ** 53] }, /send it as a string/],
    [{ piles: ["1.25e1"] }, /not a whole number/],
    [{ piles: ["2^4-17"] }, /negative/],
    [{ piles: ["20+1"] }, /not a number/],
    [{ piles: ["1.000"] }, /could mean/],
    [{ piles: [null] }, /^piles\[0\]: A pile is/],
    [{ piles: 21 }, /list of 1 to 10/],
    [{ piles: [] }, /list of 1 to 10/],
    [{ piles: [20, 20] }, /one pile, not 2/],
    [{ maxTake: 3 }, /^maxTake: Only the heaps/],
    [{ variant: "heaps", takes: [1] }, /^takes: Only the subtraction/],
    [{ variant: "heaps", piles: Array(11).fill(1) }, /1 to 10 piles/],
    [{ variant: "heaps", maxTake: 0 }, /^maxTake: /],
    [{ variant: "heaps", piles: [0, 0] }, /first move/],
    [{ variant: "subtraction", piles: [2, 1], takes: [3, 5] }, /first move.*at least 3/],
    [{ variant: "subtraction", takes: [13] }, /1 to 12/],
    [{ variant: "subtraction", takes: [1, 2, 3, 4, 5, 6, 7] }, /1 to 6 amounts/],
    [{ variant: "fibonacci", piles: [1] }, /at least 2/],
    [{ variant: "fibonacci", piles: [0] }, /at least 2/],
    [{ variant: "fibonacci", misere: true }, /^misere: /],
    [{ variant: "wythoff", misere: true }, /^misere: /],
    [{ variant: "wythoff", piles: [4] }, /two piles/],
    [{ variant: "chess" }, /Choose basket/],
    [{ pile: 21 }, /Unknown field "pile"/],
  ])("refuses options %#", (options, message) => {
    expect(optionsFault(options)).toMatch(message);
  });
});

describe("moves", () => {
  test.each(typedCases.moves.filter(({ game }) => game === "nim"))("$typed means $means", ({ typed, means }) => {
    const state = begin({});
    const refused = isRefusal(attempt(state, typed));
    expect(refused ? null : nim.formatMove(nim.parseMove(typed, state), state)).toBe(means);
  });

  test.each([
    [{}, "take 3 balls from the basket", "take 3"],
    [{}, "take3 from 1", "take 3"],
    [heaps, "2 from pile 3", "take 2 from 3"],
    [heaps, "Take all from the 3rd row", "take 5 from 3"],
    [{ variant: "heaps", piles: [0, 4] }, "2", "take 2 from 2"],
    [{ variant: "heaps", piles: ["googol", 4] }, "take 1e99 from 1", `take ${GOOGOL / 10n} from 1`],
    [wythoff, "take 2 from each pile", "take 2 from both"],
  ])("in %j, %s is read", (options, typed, means) => {
    const state = begin(options);
    expect(nim.formatMove(nim.parseMove(typed, state), state)).toBe(means);
  });

  test.each([
    [{}, [], "5", "Take 1 to 4: 5 is more than one turn allows."],
    [{}, [], "0", "Take 1 to 4: you cannot pass."],
    [{ piles: [16] }, ["4", "4", "4", "1"], "4", "Take 1 to 3: only 3 balls are left."],
    [heaps, [], "2", "could mean more than one pile"],
    [heaps, [], "1 from 4", 'There is no pile "4"'],
    [heaps, [], "1 from 1 from 3", "not one move"],
    [heaps, [], "1 from 2", "Take from pile 1 or 3: pile 2 is empty."],
    [heaps, [], "4 from 1", "Take 1 to 3: only 3 balls are left in pile 1."],
    [heaps, [], "1 from both", "only the wythoff variant"],
    [wythoff, [], "3 from both", "Take 1 or 2: only 2 balls are left in the smaller pile."],
    [wythoff, ["2 from 1"], "1 from both", "Take from pile 2: the smaller pile is empty."],
    [{ variant: "subtraction" }, [], "2", "Take 1, 3 or 4: no other amount is allowed."],
    [{ variant: "fibonacci" }, [], "20", "Take 1 to 19: the first move must leave a ball"],
    [{ variant: "fibonacci" }, ["2"], "5", "Take 1 to 4: "],
  ])("in %j after %j, %s is refused", (options, before, typed, message) => {
    expect(attempt(playAll(begin(options), ...before), typed).refused).toContain(message);
  });

  test.each([
    { variant: "basket", piles: [16], misere: true },
    { variant: "heaps", piles: [4, 6], maxTake: 3 },
    { variant: "heaps", piles: [4, 6], misere: true },
    { variant: "subtraction", piles: [9, 7], takes: [2, 5] },
    { variant: "fibonacci", piles: [17] },
    { variant: "wythoff", piles: [6, 9] },
  ])("a game of %j allows exactly the moves of the written rules, and names the right winner", (options) => {
    const search = searcher(options);
    const firstLimit = { basket: 4, fibonacci: 16 }[options.variant] ?? options.maxTake;
    const places = options.piles.length === 1 ? [""] : [" from 1", " from 2", " from both"];
    const texts = places.flatMap((place) => Array.from({ length: 19 }, (_, count) => `take ${count}${place}`));
    const check = (picks) => {
      let state = begin(options);
      let spot = { piles: options.piles, limit: firstLimit };
      let ply = 0;
      for (let moves = search.moves(spot); moves.length > 0; moves = search.moves(spot), ply++) {
        expect(nim.toMove(state)).toEqual([ply % 2]);
        expect(texts.filter((text) => !isRefusal(attempt(state, text)))).toEqual(moves.map((move) => move.text));
        spot = moves[picks[ply] % moves.length];
        state = playAll(state, spot.text);
        expect(viewOf(state).piles).toEqual(spot.piles.map(String));
      }
      expect(nim.toMove(state)).toEqual([]);
      expect(nim.outcome(state).winner).toBe((options.misere ? ply : ply + 1) % 2);
    };
    fc.assert(fc.property(fc.array(fc.nat(), { minLength: 17, maxLength: 17 }), check), { numRuns: 15 });
  });

  test("any text is either played or refused in a few lines", () => {
    const word = fc.constantFrom(..."take |from |both|all|googol|1|0|9|^|**|e|+|-|.|,| |²|pile ".split("|"));
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: word }),
      fc.tuple(word, word, word).map(([head, body, tail]) => head + body.repeat(16000 / body.length) + tail),
    );
    const state = begin({ variant: "wythoff", piles: ["googol", 5] });
    const check = (typed) => {
      expect((attempt(state, typed).refused ?? "").length).toBeLessThan(300);
      expect((optionsFault({ piles: [typed] }) ?? "").length).toBeLessThan(300);
    };
    fc.assert(fc.property(text, check), { numRuns: 600 });
  });
});

describe("text", () => {
  const you = voiceFor(0, 1);

  test("an event is told to each reader", () => {
    const [event] = attempt(begin({}), "3").events;
    expect(event).toStrictEqual({ type: "took", seat: 0, count: "3" });
    expect(nim.narrate(event, you)).toBe("You took 3.");
    expect(nim.narrate(event, voiceFor(1, 0))).toBe("The computer took 3.");
    expect(nim.narrate(attempt(begin(heaps), "2 from 3").events[0], you)).toBe("You took 2 from pile 3.");
    expect(nim.narrate(attempt(begin(wythoff), "2 from both").events[0], you)).toBe("You took 2 from both piles.");
    expect(nim.narrate({ ...event, count: String(GOOGOL + 3n) }, you)).toBe("You took 10,000,…,000,003 (101 digits).");
  });

  test.each([
    [false, you, /^You won with the last ball! The computer has lost its marbles/],
    [false, voiceFor(1, 0), /^The computer won with the last ball! It would take a bow/],
    [false, voiceFor(1, null, ["Ada"]), /^Ada won with the last ball! You have officially lost/],
    [false, voiceFor(null), /^Player 1 won with the last ball! Somebody/],
    [true, you, /^The computer won by dodging the last ball! It did say/],
    [true, voiceFor(null), /^Player 2 won by dodging the last ball! It always pays/],
  ])("last line %#", (misere, voice, line) => {
    const state = playAll(begin({ variant: "heaps", piles: [2], misere }), "2");
    expect(nim.conclude(nim.outcome(state), viewOf(state), voice)).toMatch(line);
  });

  test("a game that ends with balls left speaks of the last move", () => {
    const state = playAll(begin({ variant: "subtraction", piles: [3], takes: [2] }), "2");
    expect(nim.conclude(nim.outcome(state), viewOf(state), you)).toMatch(/^You won with the last move!/);
  });

  test("the console shows each pile and the rule", () => {
    expect(nim.render(viewOf(begin({})), you)).toBe(
      "Balls in the basket: 21  ooooo ooooo ooooo ooooo o\nTake 1 to 4. The last ball wins.",
    );
    expect(nim.render(viewOf(begin({ variant: "heaps", piles: [2, 1000], misere: true })), you)).toBe(
      "Pile 1: 2   oo\nPile 2: 1,000\nTake any number from one pile. The last ball loses.",
    );
    expect(nim.render(viewOf(begin({ variant: "fibonacci" })), you)).toContain(
      "Take 1 to 19. A reply may take double.",
    );
  });
});
