import type { MiddlewareHandler } from "hono";
import { Problem } from "../problem.ts";
import type { ApiEnv } from "./context.ts";

const MAX_BODY_BYTES = 16 * 1024;

function tooLarge(): Problem {
  return new Problem("too_large", "A request body may be at most 16 KiB (16,384 bytes).");
}

/** Stops at the limit, so a chunked body with no length is refused without waiting for its end. */
async function readText(request: Request): Promise<string> {
  if (Number(request.headers.get("Content-Length")) > MAX_BODY_BYTES) throw tooLarge();
  const reader = request.body?.getReader();
  if (!reader) return "";
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });
  let text = "";
  for (let bytes = 0; bytes <= MAX_BODY_BYTES; ) {
    try {
      const { done, value } = await reader.read();
      if (done) return text + decoder.decode();
      bytes += value.length;
      if (bytes <= MAX_BODY_BYTES) text += decoder.decode(value, { stream: true });
    } catch {
      throw new Problem("bad_json", "The body could not be read as UTF-8 text. Send JSON in UTF-8.");
    }
  }
  throw tooLarge();
}

/** Reads any body as JSON, whatever its content type says, and no body as an empty object. */
export const readJsonBody: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const { url, method, headers: sent } = c.req.raw;
  if (method === "GET" || method === "HEAD") return next();
  const body = (await readText(c.req.raw)).trim() || "{}";
  try {
    JSON.parse(body);
  } catch {
    throw new Problem("bad_json", 'The body is not JSON. Send an object with double quotes, such as {"move":"roll"}.');
  }
  const headers = new Headers(sent);
  headers.set("Content-Type", "application/json");
  c.req.raw = new Request(url, { method, headers, body });
  return next();
};
