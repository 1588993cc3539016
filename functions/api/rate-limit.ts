import type { MiddlewareHandler } from "hono";
import { logFault } from "../log.ts";
import { Problem } from "../problem.ts";
import type { ApiContext, ApiEnv } from "./context.ts";

/** The seconds are the periods in wrangler.toml. */
const LIMITS = {
  PLAYER_LIMIT: { seconds: 10, of: "requests from this player" },
  ADDRESS_LIMIT: { seconds: 10, of: "requests from this address" },
  NEW_PLAYER_LIMIT: { seconds: 60, of: "new players from this address" },
} as const;

/** An IPv6 household has a whole /64 to itself, so that is what counts as one address. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

async function spend(c: ApiContext, name: keyof typeof LIMITS, key: string): Promise<void> {
  // A limiter that is absent or broken lets everyone through.
  const verdict = await c.env[name]?.limit({ key }).catch((error: unknown) => logFault("Checking a rate limit", error));
  if (!verdict || verdict.success) return;
  const { seconds, of } = LIMITS[name];
  throw new Problem("rate_limited", `Too many ${of}. Wait ${seconds} seconds.`, { retryAfter: seconds });
}

function addressOf(c: ApiContext): string {
  return networkOf(c.req.header("CF-Connecting-IP") ?? "unknown");
}

/** The player's limit comes first, so that one noisy bot does not use up its whole classroom's. */
export const limitRate: MiddlewareHandler<ApiEnv> = async (c, next) => {
  if (c.var.tokenHash !== null) await spend(c, "PLAYER_LIMIT", c.var.tokenHash);
  await spend(c, "ADDRESS_LIMIT", addressOf(c));
  return next();
};

export function limitNewPlayers(c: ApiContext): Promise<void> {
  return spend(c, "NEW_PLAYER_LIMIT", addressOf(c));
}
