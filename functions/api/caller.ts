import type { MiddlewareHandler } from "hono";
import { connect } from "../../db/connection.ts";
import { type PlayerRow, readPlayer } from "../../db/players.ts";
import { Problem, unknownToken } from "../problem.ts";
import { hashToken } from "../secrets.ts";
import type { ApiContext, ApiEnv } from "./context.ts";

/** Only the hash goes further than this. */
export const readToken: MiddlewareHandler<ApiEnv> = (c, next) => {
  const header = c.req.header("Authorization")?.trim();
  const token = header && /^bearer +(\S+)$/i.exec(header)?.[1];
  if (header && !token) throw new Problem("unauthenticated", 'Send the token as "Authorization: Bearer plr_...".');
  c.set("tokenHash", token ? hashToken(token) : null);
  return next();
};

/** For routes that check the token in the same round trip as they read the match. */
export function requireToken(c: ApiContext): string {
  const { tokenHash } = c.var;
  if (tokenHash !== null) return tokenHash;
  throw new Problem("unauthenticated", 'This needs "Authorization: Bearer TOKEN". POST /api/v1/players gives a token.');
}

export async function requirePlayer(c: ApiContext): Promise<PlayerRow> {
  const player = await readPlayer(connect(c.env.DB), requireToken(c));
  if (!player) throw unknownToken();
  return player;
}

const tokenFirst: MiddlewareHandler<ApiEnv> = (c, next) => {
  requireToken(c);
  return next();
};

/** Route settings: a missing token is reported before anything about the body. */
export const PRIVATE = { security: [{ token: [] }], middleware: tokenFirst };
export const PUBLIC = { security: [] };
export const TOKEN_OPTIONAL = { security: [{}, { token: [] }] as Record<string, string[]>[] };
