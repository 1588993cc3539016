import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { spellId, spellToken } from "../core/contract/token.ts";

const ID_LENGTH = 20;

export function randomId(length: number = ID_LENGTH): string {
  return spellId(crypto.getRandomValues(new Uint8Array(length)));
}

/** The same id for everyone who knows `source`. */
export function derivedId(source: string): string {
  return spellId(sha256(utf8ToBytes(source)).subarray(0, ID_LENGTH));
}

export function randomSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}

export function randomToken(): string {
  return spellToken((bytes) => crypto.getRandomValues(bytes));
}

/** A token has 200 random bits, so a fast hash is enough. */
export function hashToken(token: string): string {
  return bytesToHex(sha256(utf8ToBytes(token)));
}
