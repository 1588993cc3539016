import * as z from "zod";
import { api, app } from "../api/app.ts";

/** Builds the router, and runs each route's validators once. */
export async function prepareRoutes(): Promise<void> {
  for (const definition of api.openAPIRegistry.definitions) {
    if (definition.type !== "route") continue;
    const { method, path, request } = definition.route;
    app.router.match(method.toUpperCase(), `/api/v1${path}`);
    const body = request?.body?.content["application/json"];
    for (const schema of [request?.params, request?.query, body && "schema" in body && body.schema])
      if (schema instanceof z.ZodType) await schema.safeParseAsync({});
  }
}
