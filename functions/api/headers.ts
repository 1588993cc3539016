import type { MiddlewareHandler } from "hono";
import { SECURITY_HEADERS } from "../security-headers.ts";
import type { ApiEnv } from "./context.ts";

const EVERY_ANSWER = Object.entries({
  ...SECURITY_HEADERS,
  "Cache-Control": "no-store",
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "Location, Retry-After",
});

const PREFLIGHT = {
  "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
  "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, *",
  "Access-Control-Max-Age": "86400",
};

/** CORS is open, as there are no cookies for another site to borrow. */
export const addHeaders: MiddlewareHandler<ApiEnv> = async (c, next) => {
  if (c.req.method === "OPTIONS") c.res = new Response(null, { status: 204, headers: PREFLIGHT });
  else await next();
  const { headers } = c.res;
  for (const [name, value] of EVERY_ANSWER) headers.set(name, value);
};
