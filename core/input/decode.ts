// Node's own decoder misreads Windows-1252. In a browser and in workerd, this is the native one.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

/** What Parlour reads begins with an ASCII character, so a zero byte beside it gives UTF-16 away, as a mark does. */
export function markedEncoding(bytes: Uint8Array): string | null {
  return getBOMEncoding(bytes) ?? (bytes[1] === 0 ? "utf-16le" : bytes[0] === 0 ? "utf-16be" : null);
}

/** In the declared charset, if the bytes fit it. Otherwise as API v1 promises: UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array, charset: string = "utf-8"): string {
  const marked = markedEncoding(bytes);
  if (marked) return new TextDecoder(marked).decode(bytes);
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    return charset === "utf-8" ? new TextDecoder("windows-1252").decode(bytes) : decodeText(bytes);
  }
}
