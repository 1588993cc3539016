/** How routes describe their bodies and give their answers. */
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { TypedResponse } from "hono";
import { accepts } from "hono/accepts";
import type { JSONParsed } from "hono/utils/types";
import type * as z from "zod";
import { problemSchema } from "../../core/contract/problem.ts";
import { fields } from "../../core/input/schema.ts";
import { logFault } from "../log.ts";
import type { ApiContext } from "./context.ts";

type Content<Schema> = { "application/json": { schema: Schema } };

export function jsonBody<Schema extends z.ZodType>(
  schema: Schema,
  required: boolean = true,
): { required: boolean; content: Content<Schema> } {
  return { required, content: { "application/json": { schema } } };
}

export const NO_BODY = jsonBody(fields({}), false);

export function json<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
): { description: string; content: Content<Schema> } {
  return { description, content: { "application/json": { schema } } };
}

/** The text form is told of but not listed, or a generated client would type every answer as "this or a string". */
export function jsonOrText<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
): { description: string; content: Content<Schema> } {
  return json(schema, `${description} With \`Accept: text/plain\`, it comes as console text.`);
}

/** Errors are thrown, not returned, so they are left out of the type. */
export const PROBLEM_ANSWERS: Record<never, never> = {
  default: {
    description: "What was wrong, and what is allowed.",
    content: { "application/problem+json": { schema: problemSchema } },
  },
};

type Answer<Body, Status extends 200 | 201> = Response & TypedResponse<JSONParsed<Body>, Status, "json">;

/** JSON, or what a console would show if the caller prefers text. */
export function negotiate<Body extends object, Status extends 200 | 201>(
  c: ApiContext,
  body: Body,
  status: Status,
  text: (body: Body) => string,
): Answer<Body, Status> {
  const type = accepts(c, {
    header: "Accept",
    supports: ["application/json", "text/plain"],
    default: "application/json",
  });
  return (type === "text/plain" ? c.text(`${text(body)}\n`, status) : c.json(body, status)) as unknown as Answer<
    Body,
    Status
  >;
}

/** For a body that is JSON text already. Each piece is fetched only when the last has been sent. */
export function streamedJson<Body>(c: ApiContext, pieces: AsyncIterator<string, void>): Answer<Body, 200> {
  const body = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      const { done, value } = await pieces.next().catch((error: unknown) => {
        logFault("Sending a record", error);
        throw error;
      });
      if (done) controller.close();
      else controller.enqueue(utf8ToBytes(value));
    },
  });
  return c.body(body, 200, { "Content-Type": "application/json" }) as unknown as Answer<Body, 200>;
}
