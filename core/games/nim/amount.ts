import { groupDigits, MAX_DIGITS, parseWhole } from "../../input/number.ts";
import { quote, tidy } from "../../input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../refusal.ts";

const TOO_LONG = "A number may have at most 1,000 digits.";
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const POWER = /^(\d+) ?(?:\^|\*\*) ?(\d+)$/;
const SCIENTIFIC = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/;
/** The sign in "10^100 + 3", but not the one in "1e+100". */
const OFFSET = /(?<=[\dl] ?)([+-])/;
/** Past this, a number in a sentence is shortened. */
const SPELLED_DIGITS = 24;

function power(baseDigits: string, exponentDigits: string): bigint | Refusal {
  const base = parseWhole(baseDigits);
  if (isRefusal(base) || base < 2n) return base;
  // Sized up before it is worked out. A digit is under 4 bits; the exact limit is checked on the result.
  const leastBits = (base.toString(2).length - 1) * Number(exponentDigits);
  return leastBits > 4 * MAX_DIGITS ? refuse(TOO_LONG) : base ** BigInt(exponentDigits);
}

function scientific(text: string, whole: string, decimals: string, exponent: string): bigint | Refusal {
  if (Number(exponent) > 2 * MAX_DIGITS) return refuse(TOO_LONG);
  const digits = whole + decimals;
  const point = whole.length + Number(exponent);
  if (/[1-9]/.test(digits.slice(point))) return refuse(`${quote(text)} is not a whole number.`);
  return parseWhole(digits.slice(0, point).padEnd(point, "0"));
}

/** Null if the text is not written as a power. */
function parsePower(text: string): bigint | Refusal | null {
  if (/^(?:a |one )?googol$/.test(text)) return 10n ** 100n;
  if (/^(?:a |one )?googolplex$/.test(text)) return refuse(TOO_LONG);
  const [, base, exponent = ""] = POWER.exec(text) ?? [];
  if (base !== undefined) return power(base, exponent);
  const [, whole, decimals = "", shift = ""] = SCIENTIFIC.exec(text) ?? [];
  return whole === undefined ? null : scientific(text, whole, decimals, shift);
}

/** Reads a number of balls exactly: 21, 1,000, 10^100, 10¹⁰⁰, 1e100, googol, or such a power plus or minus a number. */
export function parseAmount(typed: string): bigint | Refusal {
  const text = tidy(typed).replace(
    /[⁰¹²³⁴⁵⁶⁷⁸⁹]+/,
    (raised) => `^${[...raised].map((digit) => SUPERSCRIPTS.indexOf(digit)).join("")}`,
  );
  const [head = "", sign, ...tail] = text.split(OFFSET);
  const main = parsePower(head.trim());
  if (main === null) return parseWhole(typed);
  if (isRefusal(main)) return main;
  const offset = sign === undefined ? 0n : parseWhole(tail.join(""));
  if (isRefusal(offset)) return offset;
  const amount = sign === "-" ? main - offset : main + offset;
  if (amount < 0n) return refuse(`${quote(text)} is negative.`);
  return String(amount).length > MAX_DIGITS ? refuse(TOO_LONG) : amount;
}

/** A number fit for a sentence: "1,000", or "10,000,…,000,003 (101 digits)". */
export function spell(amount: bigint | string | number): string {
  const digits = String(amount);
  if (digits.length <= SPELLED_DIGITS) return groupDigits(digits);
  const head = groupDigits(digits.slice(0, 3 + (digits.length % 3 || 3)));
  return `${head},…,${digits.slice(-6, -3)},${digits.slice(-3)} (${groupDigits(digits.length)} digits)`;
}

export function balls(amount: bigint | string): string {
  return `${spell(amount)} ${String(amount) === "1" ? "ball" : "balls"}`;
}
