/** The OpenAPI document as a plain page. The usual viewers need megabytes of script and a looser security policy. */
import { html } from "hono/html";
import type { ApiDocument } from "./openapi.ts";

type Markup = ReturnType<typeof html>;

interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  title?: string;
  oneOf?: Schema[];
  prefixItems?: Schema[];
  anyOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Body {
  description?: string;
  content?: Record<string, { schema: Schema }>;
}

interface Operation {
  tags: string[];
  summary: string;
  description?: string;
  security?: object[];
  parameters?: { name: string; in: string; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

function joined(parts: Markup[], separator: string): Markup {
  return html`${parts.map((part, index) => html`${index > 0 ? separator : ""}${part}`)}`;
}

function typeOf(schema: Schema): Markup {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  if (schema.allOf?.[0]) return typeOf(schema.allOf[0]);
  const forms = schema.anyOf ?? schema.oneOf;
  if (forms) return joined(forms.map(typeOf), " | ");
  if (schema.prefixItems) return html`[${joined(schema.prefixItems.map(typeOf), ", ")}]`;
  if (schema.enum) return html`${schema.enum.map((value) => JSON.stringify(value)).join(" | ")}`;
  if (schema.items) return html`[${typeOf(schema.items)}]`;
  if (schema.properties)
    return html`{ ${joined(
      Object.entries(schema.properties).map(([key, inner]) => html`${key}: ${typeOf(inner)}`),
      ", ",
    )} }`;
  const bounded = schema.maximum !== undefined && schema.maximum < Number.MAX_SAFE_INTEGER;
  return html`${[schema.type ?? "any"].flat().join(" | ")}${bounded ? ` ${schema.minimum} to ${schema.maximum}` : ""}`;
}

function fieldList(schema: Schema): Markup {
  const forms = schema.oneOf ?? schema.anyOf;
  if (forms?.every(({ title }) => title))
    return html`${forms.map((form) => html`<details><summary>${form.title}</summary>${fieldList(form)}</details>`)}`;
  if (forms) return html`<p>One of:</p><ul>${forms.map((form) => html`<li><code>${typeOf(form)}</code></li>`)}</ul>`;
  if (!schema.properties) return html`<p><code>${typeOf(schema)}</code></p>`;
  return html`<dl>${Object.entries(schema.properties).map(
    ([name, field]) =>
      html`<dt><code>${name}${schema.required?.includes(name) ? "" : "?"}</code></dt><dd><code>${typeOf(field)}</code> ${field.description ?? field.allOf?.[1]?.description}</dd>`,
  )}</dl>`;
}

function part(heading: string, schema: Schema | undefined): Markup | null {
  const empty = !schema || (schema.properties && Object.keys(schema.properties).length === 0);
  return empty ? null : html`<h4>${heading}</h4>${fieldList(schema)}`;
}

function operationSection(method: string, path: string, operation: Operation): Markup {
  const query = (operation.parameters ?? []).filter((parameter) => parameter.in === "query");
  const answers = Object.entries(operation.responses).filter(([status]) => status !== "default");
  return html`<section class="panel stack">
    <h3><code><b>${method.toUpperCase()}</b> ${path}</code></h3>
    <p>${operation.summary}. ${operation.description} ${operation.security?.length === 1 && html`<span class="muted">Needs a token.</span>`}</p>
    ${part("Query", { properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])) })}
    ${part("Body", operation.requestBody?.content?.["application/json"]?.schema)}
    ${answers.map(([status, { description, content }]) => part(`${status}: ${description}`, content?.["application/json"]?.schema) ?? html`<h4>${status}: ${description}</h4>`)}
  </section>`;
}

export function referencePage({ info, paths = {}, components }: ApiDocument): Markup {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods as Record<string, Operation>).map(([method, operation]) => ({ path, method, operation })),
  );
  const tags = [...new Set(operations.flatMap(({ operation }) => operation.tags))];
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${info.title}</title>
  <link rel="icon" href="/icon.svg">
  <link rel="stylesheet" href="/reference.css">
</head>
<body><main class="reference stack">
  <p><a href="/">Parlour</a></p>
  <h1>${info.title}</h1>
  <p>${info.description} Routes are under <code>/api/v1</code>, and bodies are JSON. <code>POST /players</code> gives a token, to send as
    <code>Authorization: Bearer TOKEN</code>. An error is a <a href="#Problem">Problem</a>. With <code>Accept: text/plain</code>, matches and
    character reports come as console text. The same description is at <a href="/api/v1/openapi.json">openapi.json</a>.</p>
  <nav class="row" aria-label="Sections">${[...tags, "Shapes"].map((tag) => html`<a class="button" href="#${tag}">${tag}</a>`)}</nav>
  ${tags.map(
    (tag) =>
      html`<h2 id="${tag}">${tag}</h2>${operations.filter(({ operation }) => operation.tags.includes(tag)).map(({ method, path, operation }) => operationSection(method, path, operation))}`,
  )}
  <h2 id="Shapes">Shapes</h2>
  ${Object.entries(components?.schemas ?? {}).map(([name, schema]) => html`<section class="panel stack"><h3 id="${name}">${name}</h3>${fieldList(schema as Schema)}</section>`)}
</main></body>
</html>`;
}
