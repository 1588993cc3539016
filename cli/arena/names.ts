/** Gives every entrant a name that no other has. */
import { printable } from "../../core/input/text.ts";

/** In characters. Two of them, at four bytes each, fit in one file's name. */
const LONGEST_SLUG = 24;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

function numbered(names: readonly string[], suffix: (count: number) => string): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let count = 2; taken.has(unique.toLowerCase()); count++) unique = name + suffix(count);
    taken.add(unique.toLowerCase());
    return unique;
  });
}

/** Each entrant has a list of what it could be called, the plainest first. It gets the first that is its alone. */
export function distinctNames(choices: readonly (readonly string[])[]): string[] {
  const cleaned = choices.map((names) => names.map((name) => printable(name).normalize("NFC")));
  const isShared = (name: string, own: string[]): boolean =>
    cleaned.some((other) => other !== own && other.some((each) => each.toLowerCase() === name.toLowerCase()));
  const names = cleaned.map((own) => own.find((name) => !isShared(name, own)) ?? (own[0] as string));
  return numbered(names, (count) => ` (${count})`);
}

export function slugsOf(names: readonly string[]): string[] {
  const slugs = names.map((name) => {
    const words = name.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["bot"];
    return [...words.join("-")].slice(0, LONGEST_SLUG).join("").replace(WINDOWS_DEVICES, "$&-bot");
  });
  return numbered(slugs, (count) => `-${count}`);
}
