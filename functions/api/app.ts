import { createRoute } from "@hono/zod-openapi";
import { Hono } from "hono";
import { quote } from "../../core/input/text.ts";
import { version } from "../../package.json";
import { Problem } from "../problem.ts";
import { json, PROBLEM_ANSWERS } from "./answers.ts";
import { readJsonBody } from "./body.ts";
import { readToken } from "./caller.ts";
import { characterRoutes } from "./characters.ts";
import { type ApiEnv, router } from "./context.ts";
import { answerError } from "./errors.ts";
import { addHeaders } from "./headers.ts";
import { matchRoutes } from "./matches.ts";
import { metaRoutes } from "./meta.ts";
import { playerRoutes } from "./players.ts";
import { limitRate } from "./rate-limit.ts";
import { type ApiDocument, referencePage } from "./reference.ts";
import { anyObject } from "./schemas.ts";

export const api = router()
  .route("/", metaRoutes)
  .route("/", playerRoutes)
  .route("/", matchRoutes)
  .route("/", characterRoutes);

export type Api = typeof api;

api.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
api.openapi(
  createRoute({
    method: "get",
    path: "/openapi.json",
    tags: ["General"],
    summary: "Get this description as OpenAPI 3.1",
    responses: { 200: json(anyObject, "The document."), ...PROBLEM_ANSWERS },
  }),
  (c) => c.json({ ...API_DOCUMENT } as Record<string, unknown>, 200),
);

// After the last route, so that it describes them all.
const API_DOCUMENT: ApiDocument = api.getOpenAPI31Document({
  openapi: "3.1.0",
  info: {
    title: "Parlour API",
    version,
    description: "Small classic games, for people and programs. No sign-up, no real money.",
  },
  servers: [{ url: "/api/v1" }],
});

export const app: Hono<ApiEnv> = new Hono<ApiEnv>({ strict: false });
app.use(addHeaders, readToken, limitRate, readJsonBody);
app.route("/api/v1", api);
app.get("/api/docs", (c) => c.html(referencePage(API_DOCUMENT)));
app.onError(answerError);
app.notFound((c) =>
  answerError(
    new Problem("not_found", `There is no route ${c.req.method} ${quote(c.req.path)}. /api/docs lists them all.`),
    c,
  ),
);
