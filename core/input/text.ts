const FULL_WIDTH_OFFSET = 0xfee0;
const QUOTED_LENGTH = 40;

/**
 * Folds the spellings that keyboards produce into lower-case ASCII with single spaces.
 * It is not NFKC, which would silently turn "10²" into "102".
 */
export function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** Control codes, line separators, direction overrides and broken surrogates: never text. */
export const UNPRINTABLE: RegExp = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

export function printable(text: string): string {
  return text.replace(new RegExp(UNPRINTABLE, "gu"), "\ufffd");
}

/** Someone's input, made short and harmless enough to repeat in a message. */
export function quote(text: string): string {
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return `"${printable(shown)}"`;
}

/** "a, b or c" */
export function listOf(items: readonly (string | number)[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1 ball", "2 balls" */
export function counted(count: number | bigint, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${Number(count) === 1 ? noun : plural}`;
}
