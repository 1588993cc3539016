import type { Hint } from "../../../core/games/game.ts";
import { parseAmount } from "../../../core/games/nim/amount.ts";
import { nim } from "../../../core/games/nim/index.ts";
import type { NimHint } from "../../../core/games/nim/schemas.ts";
import { SETUPS, VARIANTS, type Variant } from "../../../core/games/nim/variants.ts";
import { listOf, quote, tidy } from "../../../core/input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal.ts";
import type { Flags } from "../../given.ts";
import type { Terminal } from "../terminal.ts";
import type { ConsoleGame, Options } from "./console-game.ts";

const RULES: Record<Variant, string> = {
  basket: "You take turns to take 1 to 4 balls from the basket.",
  heaps: "You take turns to take balls from one pile.",
  subtraction: "You take turns to take one of the allowed amounts from one pile, until no move is left.",
  fibonacci: "The first move may not take the whole pile. Each later one takes at most twice the one before.",
  wythoff: "You take turns to take any number from one pile, or the same number from both.",
};
const DRAWN_BITS = 10;

function listed(text: string): string[] {
  return tidy(text)
    .split(/[ ,;]+/)
    .filter((item) => item !== "");
}

function impliedVariant(flags: Flags, piles: string[]): Variant | undefined {
  if ("takes" in flags) return "subtraction";
  return "maxTake" in flags || piles.length > 1 ? "heaps" : undefined;
}

function options(words: string[], flags: Flags, preset: Options): Options | Refusal {
  const named = VARIANTS.find((variant) => variant === tidy(words[0] ?? ""));
  if (named && "variant" in flags) return refuse("Give the variant once.");
  const amounts = words.slice(named ? 1 : 0);
  const group = amounts.slice(1).find((word) => /^0\d\d$/.test(word));
  if (group)
    return refuse(`${quote(group)} could be a pile, or part of one. Write a number without spaces, as in 1,000.`);
  // "1,000" is one pile, and "3,4,5" is three.
  const piles = amounts.flatMap((word) =>
    isRefusal(parseAmount(word)) && /^\d+(,\d{1,2})+$/.test(word) ? listed(word) : [word],
  );
  return {
    ...preset,
    ...flags,
    variant: named ?? flags.variant ?? preset.variant ?? impliedVariant(flags, piles),
    ...(typeof flags.takes === "string" && { takes: listed(flags.takes) }),
    ...(piles.length > 0 && { piles }),
  };
}

/** The other variants have piles that suit them. The basket is the player's to fill. */
async function complete(terminal: Terminal, given: Options): Promise<Options> {
  if (given.piles !== undefined || nim.options.parse(given).variant !== "basket") return given;
  const [usual = ""] = SETUPS.basket.piles;
  const help = `Give a number above 15, such as 21, 1,000 or 10^100. Enter alone gives ${usual}.`;
  return terminal.ask(`How many balls in the basket (more than 15)? [${usual}] `, help, (line) => {
    const filled = { ...given, piles: [line.trim() || usual] };
    const fault = nim.options.safeParse(filled).error?.issues[0];
    return fault ? refuse(fault.message) : filled;
  });
}

/** Each pile split into powers of two, before and after the move. */
function picture(hint: Hint): string {
  const { picture: lesson, winning } = hint as NimHint;
  if (lesson?.kind !== "columns" || lesson.values.length < 2) return "";
  const bits = Math.max(...lesson.values.map((value) => BigInt(value).toString(2).length));
  if (bits > DRAWN_BITS) return "";
  const sizes = Array.from({ length: bits }, (_, bit) => 2 ** (bits - 1 - bit));
  const split = (value = ""): string => {
    const parts = sizes.map((size) => (Number(value) & size ? String(size) : ".").padStart(String(size).length));
    return `${value.padStart(4)} = ${parts.join(" ")}`;
  };
  const rows = lesson.values.map((value, pile) => {
    const changed = winning && lesson.after[pile] !== value ? `   becomes ${split(lesson.after[pile]).trim()}` : "";
    return `  Pile ${String(pile + 1).padEnd(2)}${split(value)}${changed}`;
  });
  return rows.join("\n");
}

export const nimConsole: ConsoleGame = {
  game: nim,
  usage: ["[VARIANT] [PILE]...", "Take balls in turn. Asks for the pile if none is given"],
  flags: [
    { name: "variant", value: "NAME", help: listOf(VARIANTS, "or") },
    { name: "misere", help: "Whoever takes the last ball loses" },
    { name: "max-take", value: "N", help: "In heaps, the most that one move may take" },
    { name: "takes", value: "1,3,4", help: "In subtraction, the amounts that a move may take" },
  ],
  highlights: [
    [/(?<= {2})o[o ]*$/, "yellow"],
    [/^Take .* (wins|loses)\.$/, "dim"],
  ],
  options,
  complete,
  rules: ({ options: { variant, misere } }) =>
    `${RULES[variant as Variant]} Whoever makes the last move ${misere ? "loses" : "wins"}.`,
  advice: "",
  prompt: ({ view }) =>
    (view.piles as string[]).length > 1 ? 'Your move, as in "1 from 2"> ' : "How many do you take? ",
  picture,
};
