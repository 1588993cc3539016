import { TextDecoder } from "@exodus/bytes/encoding.js";
import { decodeText, markedEncoding } from "../../core/input/decode.ts";

/** Longer than any request may be. The rest of such a line is dropped, so that no input can fill the memory. */
export const MAX_LINE_LENGTH = 16 * 1024;
/** Still too long once it has been decoded. */
const KEPT_OF_A_LINE = 4 * MAX_LINE_LENGTH;

/**
 * Reads only as fast as lines are used, so none is lost, and an endless pipe is no trouble. Unless the start of the input
 * names its encoding, a line stays as bytes until it is whole, as half of one cannot be told for UTF-8 or not.
 */
export async function* pipedLines(input: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  let unfinished = "";
  let afterReturn = false;
  const finish = (line: string): string => (decoder ? line : decodeText(Buffer.from(line, "latin1")));
  for await (const chunk of input) {
    const encoding = decoder === undefined && markedEncoding(chunk);
    decoder ??= encoding ? new TextDecoder(encoding) : null;
    const text = decoder?.decode(chunk, { stream: true }) ?? chunk.toString("latin1");
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n?|\n/);
    if (text !== "") afterReturn = text.endsWith("\r");
    unfinished = (lines.pop() ?? "").slice(0, KEPT_OF_A_LINE);
    yield* lines.map(finish);
  }
  if (unfinished !== "") yield finish(unfinished);
}
