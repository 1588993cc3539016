import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { quote, tidy } from "./text.ts";

/** The longest number that anything in Parlour takes: a pile in Nim. */
export const MAX_DIGITS = 1000;

const NUMBER = /^\+?(?:\$ ?)?(\d*|[1-9]\d{0,2}([, _'])\d{3}(?:\2\d{3})*)(?:\.(\d+))?$/;

interface Decimal {
  whole: bigint;
  fraction: string;
}

function parseDecimal(typed: string): Decimal | Refusal {
  const text = tidy(typed);
  if (text === "") return refuse("A number is missing.");
  const [, grouped = "", separator, fraction = ""] = NUMBER.exec(text) ?? [];
  if (grouped === "" && fraction === "") {
    if (/^\$? ?- ?\$?\d/.test(text)) return refuse(`${quote(text)} is negative.`);
    if (/^\$?\d[\d,. ]*$/.test(text)) {
      return refuse(`${quote(text)} could mean more than one number: group digits in threes, as in 1,000.`);
    }
    return refuse(`${quote(text)} is not a number.`);
  }
  if (fraction.length === 3 && /^[1-9]\d{0,2}$/.test(grouped)) {
    return refuse(
      `${quote(text)} could mean ${grouped}${fraction} or ${Number(`${grouped}.${fraction}`)}: write one of those.`,
    );
  }
  const digits = (separator ? grouped.replaceAll(separator, "") : grouped).replace(/^0+/, "");
  if (digits.length > MAX_DIGITS) return refuse("A number may have at most 1,000 digits.");
  return { whole: BigInt(digits), fraction: fraction.replace(/(?<!0)0+$/, "") };
}

/** Reads 12, 1,000, 1 000, $10 or full-width digits, exactly. */
export function parseWhole(typed: string): bigint | Refusal {
  const number = parseDecimal(typed);
  if (isRefusal(number)) return number;
  return number.fraction === "" ? number.whole : refuse(`${quote(tidy(typed))} is not a whole number.`);
}

/** Reads an amount such as 10, $2.50 or 1,000 as hundredths. */
export function parseCents(typed: string): bigint | Refusal {
  const number = parseDecimal(typed);
  if (isRefusal(number)) return number;
  if (number.fraction.length > 2) return refuse(`${quote(tidy(typed))} has more than two decimal places.`);
  return number.whole * 100n + BigInt(number.fraction.padEnd(2, "0"));
}

/** 1234567 as "1,234,567", at any size. */
export function groupDigits(value: number | bigint | string): string {
  const digits = String(value);
  const head = digits.length % 3 || 3;
  return digits.slice(0, head) + digits.slice(head).replace(/\d{3}/g, ",$&");
}
