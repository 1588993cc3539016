import { concatBytes } from "@noble/hashes/utils.js";
import type { MiddlewareHandler } from "hono";
import { decodeText } from "../../core/input/decode.ts";
import { Problem } from "../problem.ts";
import type { ApiEnv } from "./context.ts";

const MAX_BODY_BYTES = 16 * 1024;
const JSON_TYPE = "application/json";

/** Null once past the limit, so a chunked body with no length is refused without waiting for its end. */
async function readBytes(request: Request): Promise<Uint8Array | null> {
  const length = request.headers.get("Content-Length");
  if (Number(length) > MAX_BODY_BYTES) return null;
  if (length !== null && !request.headers.has("Transfer-Encoding")) return new Uint8Array(await request.arrayBuffer());
  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  for (let bytes = 0; bytes <= MAX_BODY_BYTES; ) {
    const chunk = await reader?.read();
    if (!chunk || chunk.done) return concatBytes(...chunks);
    chunks.push(chunk.value);
    bytes += chunk.value.length;
  }
  return null;
}

async function readJsonText(request: Request): Promise<string> {
  const bytes = await readBytes(request).catch(() => {
    throw new Problem("bad_json", "The body was cut short. Send it again.");
  });
  if (!bytes) throw new Problem("too_large", "A request body may be at most 16 KiB (16,384 bytes).");
  const charset = /;\s*charset="?([\w:.-]+)/i.exec(request.headers.get("Content-Type") ?? "")?.[1];
  const text = decodeText(bytes, charset).trim() || "{}";
  try {
    JSON.parse(text);
  } catch {
    throw new Problem("bad_json", 'The body is not JSON. Send an object with double quotes, such as {"move":"roll"}.');
  }
  return text;
}

/** Reads any body as JSON, whatever its content type says, and no body as an empty object. */
export const readJsonBody: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const { raw, method } = c.req;
  if (method === "GET" || method === "HEAD") return next();
  const text = await readJsonText(raw);
  // Hono's validators look here first, which saves building and reading a second body.
  Object.assign(c.req.bodyCache, { text: Promise.resolve(text) });
  if (raw.headers.get("Content-Type") !== JSON_TYPE) {
    const headers = new Headers(raw.headers);
    headers.set("Content-Type", JSON_TYPE);
    c.req.raw = new Request(raw.url, { method, headers });
  }
  return next();
};
