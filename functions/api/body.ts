import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { decodeText } from "../../core/input/decode.ts";
import { Problem } from "../problem.ts";
import type { ApiContext, ApiEnv } from "./context.ts";

const limitBody = bodyLimit({
  maxSize: 16 * 1024,
  onError: () => {
    throw new Problem("too_large", "A request body may be at most 16 KiB (16,384 bytes).");
  },
});

async function readBytes(c: ApiContext): Promise<Uint8Array> {
  try {
    await limitBody(c, async () => {});
    return new Uint8Array(await c.req.raw.arrayBuffer());
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("bad_json", "The body was cut short. Send it again.");
  }
}

/** Reads any body as JSON, whatever its content type says, and no body as an empty object. */
export const readJsonBody: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const { url, method } = c.req;
  if (method === "GET" || method === "HEAD") return next();
  const charset = /;\s*charset="?([\w:.-]+)/i.exec(c.req.header("Content-Type") ?? "")?.[1];
  const body = decodeText(await readBytes(c), charset).trim() || "{}";
  try {
    JSON.parse(body);
  } catch {
    throw new Problem("bad_json", 'The body is not JSON. Send an object with double quotes, such as {"move":"roll"}.');
  }
  c.req.raw = new Request(url, { method, headers: c.req.raw.headers, body });
  c.req.raw.headers.set("Content-Type", "application/json");
  return next();
};
