/** Ids and tokens. A client may draw its own token, so their spelling is part of the contract. */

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
