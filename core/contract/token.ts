/** Ids and tokens. A client may draw its own token, so their spelling is part of the contract. */
import { tidy } from "../input/text.ts";

/** 32 letters and digits, so each is 5 bits. An id made of them survives a double click, a shell and being read aloud. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

export const TOKEN: RegExp = /^plr_[a-z0-9]{40}$/;

export function spellId(bytes: Uint8Array): string {
  let id = "";
  for (const byte of bytes) id += ALPHABET[byte % ALPHABET.length];
  return id;
}

/** `randomise` fills the bytes that it is given. */
export function spellToken(randomise: (bytes: Uint8Array<ArrayBuffer>) => Uint8Array): string {
  return `plr_${spellId(randomise(new Uint8Array(40)))}`;
}

export const SHORT_CODE_LENGTH = 6;

/** A tournament's short code as it may be heard and typed: in any case, in groups, and with O for 0 and I or L for 1. */
export function readShortCode(typed: string): string {
  return tidy(typed).replace(/[ -]/g, "").replace(/o/g, "0").replace(/[il]/g, "1");
}

export function formatShortCode(code: string): string {
  return `${code.slice(0, 3)}-${code.slice(3)}`.toUpperCase();
}
