const STRICT_UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows' Western code page. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // JSON begins with an ASCII character, so a zero byte beside it gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return STRICT_UTF8.decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
