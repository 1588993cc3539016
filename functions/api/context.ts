import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { describeIssues } from "../../core/input/schema.ts";
import { connect } from "../../db/connection.ts";
import type { Bindings } from "../bindings.ts";
import { announce } from "../live/watch.ts";
import type { Services } from "../matches/store.ts";
import { Problem } from "../problem.ts";

export interface ApiEnv {
  Bindings: Bindings;
  Variables: { tokenHash: string | null };
}

export type ApiContext = Context<ApiEnv>;

export function router(): OpenAPIHono<ApiEnv> {
  return new OpenAPIHono<ApiEnv>({
    defaultHook: (result) => {
      if (!result.success) throw new Problem("invalid_request", describeIssues(result.error));
    },
  });
}

export function servicesOf(c: ApiContext): Services {
  return {
    db: connect(c.env.DB),
    now: Date.now,
    announce: (notice) => c.executionCtx.waitUntil(announce(c.env.LIVE, notice)),
  };
}
