import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** 32 letters and digits, so each is 5 bits. An id made of them survives a double click, a shell and being read aloud. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH = 20;

function spell(bytes: Uint8Array): string {
  let id = "";
  for (const byte of bytes) id += ALPHABET[byte % ALPHABET.length];
  return id;
}

export function randomId(length: number = ID_LENGTH): string {
  return spell(crypto.getRandomValues(new Uint8Array(length)));
}

/** The same id for everyone who knows `source`. */
export function derivedId(source: string): string {
  return spell(sha256(utf8ToBytes(source)).subarray(0, ID_LENGTH));
}

export function randomSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}

export const TOKEN: RegExp = /^plr_[a-z0-9]{40}$/;

export function randomToken(): string {
  return `plr_${randomId(40)}`;
}

/** A token has 200 random bits, so a fast hash is enough. */
export function hashToken(token: string): string {
  return bytesToHex(sha256(utf8ToBytes(token)));
}
