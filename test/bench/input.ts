/** The CPU that the worst 16 KiB of input costs each parser. A pattern that backtracks would show here. */
import { decodeCode } from "../../core/characters/code.ts";
import { GAMES } from "../../core/games/list.ts";
import { displayName } from "../../core/input/schema.ts";
import { miss, round } from "./support/figures.ts";

const BYTES = 16_000;
const BUDGET_MS = 5;
const HEADS = [
  "",
  "1.",
  "1,",
  "10^",
  "1e",
  "take ",
  "take 1 from ",
  "bet ",
  "bet pass 1.",
  "place ",
  "place a1 across,",
  "a",
];
const FILLS = [
  "0",
  "1",
  "000,",
  " ",
  "1 ",
  ",",
  ";",
  "-",
  ".",
  "a",
  "a1 ",
  "x",
  "'",
  "roll;",
  "bet field 1;",
  "\u0301\u0316",
];
const repeated = (fill) => fill.repeat(Math.floor(BYTES / Buffer.byteLength(fill)));
const TEXTS = HEADS.flatMap((head) => FILLS.flatMap((fill) => ["1", "!"].map((tail) => head + repeated(fill) + tail)));
const LISTS = [1, "x", "1e999", []].map((item) =>
  Array(Math.floor(BYTES / (JSON.stringify(item).length + 1))).fill(item),
);

/** The least of three tries, so that a pause of the machine's is not blamed on the input. */
function cost(parse, input) {
  const once = () => {
    const began = performance.now();
    parse(input);
    return performance.now() - began;
  };
  const first = once();
  return first < 1 ? first : Math.min(first, once(), once());
}

const PARSERS = [
  ["a name", (text) => displayName().safeParse(text), TEXTS],
  ["a character's code", decodeCode, TEXTS],
  ...GAMES.flatMap((game) => {
    const defaults = game.options.parse({});
    const state = game.start(defaults);
    const values = [...TEXTS, ...TEXTS.map((text) => [text]), ...LISTS];
    const fields = Object.keys((game.options.in ?? game.options).shape);
    return [
      [`${game.id}, a move`, (text) => game.parseMove(text, state), TEXTS],
      [
        `${game.id}, options`,
        (given) => game.options.safeParse(given),
        fields.flatMap((field) => values.map((value) => ({ [field]: value }))),
      ],
    ];
  }),
];

const table = {};
for (const [name, parse, inputs] of PARSERS) {
  const [worst] = inputs.map((input) => ({ input, ms: cost(parse, input) })).sort((a, b) => b.ms - a.ms);
  table[name] = {
    inputs: inputs.length,
    "worst ms": round(worst.ms),
    begins: JSON.stringify(worst.input).slice(0, 30),
  };
  if (worst.ms > BUDGET_MS) miss(`${name} takes over ${BUDGET_MS} ms`);
}
console.table(table);
