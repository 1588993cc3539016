/** Longer than any request may be. The rest of such a line is dropped, so that no input can fill the memory. */
export const MAX_LINE_LENGTH = 16 * 1024;

/** PowerShell and Notepad save scripts as UTF-16, which a byte-order mark gives away. */
function decoderFor([first, second]: Uint8Array): TextDecoder {
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le");
  return new TextDecoder(first === 0xfe && second === 0xff ? "utf-16be" : "utf-8");
}

/** Reads only as fast as lines are used, so none is lost, and an endless pipe is no trouble. */
export async function* pipedLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let decoder: TextDecoder | undefined;
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of input) {
    decoder ??= decoderFor(chunk);
    const text = decoder.decode(chunk, { stream: true });
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n?|\n/);
    if (text !== "") afterReturn = text.endsWith("\r");
    unfinished = (lines.pop() ?? "").slice(0, MAX_LINE_LENGTH + 1);
    yield* lines;
  }
  if (unfinished !== "") yield unfinished;
}
