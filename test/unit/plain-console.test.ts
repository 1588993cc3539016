import { afterAll, expect, test, vi } from "vitest";

// A new game's line in the list, and nothing else.
vi.resetModules();
vi.doMock("../../core/games/list.ts", async (original) => {
  const z = await import("zod");
  const { fields, oneOf, wholeNumber, yesOrNo } = await import("../../core/input/schema.ts");
  const { rockPaperScissors } = await import("../../examples/rock-paper-scissors.ts");
  const options = fields({
    wins: wholeNumber(1, 20).prefault(3),
    suddenDeath: yesOrNo().default(false),
    replayDraws: yesOrNo().default(true),
    place: oneOf(["home", "away"]).optional(),
    stakes: z.array(wholeNumber(1, 9)).optional(),
  });
  const list = await original();
  return { ...list, GAMES: [...list.GAMES, { ...rockPaperScissors, id: "hands", options }] };
});
const { readArguments } = await import("../../cli/play/arguments.ts");
afterAll(() => {
  vi.doUnmock("../../core/games/list.ts");
  vi.resetModules();
});

const read = (line) => readArguments(line.split(" "));

test.each([
  ["hands", {}],
  ["hands --wins 5 --sudden-death", { wins: "5", suddenDeath: true }],
  ["hands three --no-replay-draws", { wins: 3, replayDraws: false }],
  ["--place away hands --stakes 1,2", { place: "away", stakes: ["1", "2"] }],
])("play %s sends the game's options", (line, options) => expect(read(line).task.request.options).toEqual(options));

test.each([
  ["hands --wins 50", /wins: .*1 to 20/],
  ["hands --wins --friend", /--wins.*missing/],
  ["hands --level easy", /--level does not apply to hands/],
  ["nim --wins 5", /--wins does not apply to nim/],
])("play %s is refused", (line, cause) => expect(() => read(line)).toThrow(cause));

test("its help lists them", () => expect(read("hands --help")).toMatch(/--wins <VALUE> +\(3\).*--place <home\|away>/s));
