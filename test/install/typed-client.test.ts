/** The OpenAPI document, as a stranger's tools read it. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { run } from "../support/checkout.ts";
import { scratchFolder } from "../support/server.ts";
import { server } from "../support/shared-server.ts";

/** openapi-typescript needs the TypeScript 5 API, so these are not among Parlour's own packages. */
const TOOLS = ["openapi-typescript@7.13.0", "openapi-fetch@0.17.0", "typescript@5.9.3", "@redocly/cli@2.83.0"];
const cwd = scratchFolder();
const env = { ...process.env, REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };
const npx = (...command) => run(["npx", "--no-install", ...command], { cwd, env });
const SUCCESS = { status: 0, output: expect.any(String) };

function compile(body) {
  const source = `import createClient from "openapi-fetch";
import type { paths } from "./api.js";
const baseUrl = "${server.url}/api/v1";
const token = (await createClient<paths>({ baseUrl }).POST("/players", { body: { bot: true } })).data?.token;
const api = createClient<paths>({ baseUrl, headers: { Authorization: "Bearer " + token } });
${body}`;
  writeFileSync(join(cwd, "bot.ts"), source);
  return npx("tsc", "--strict", "--module", "nodenext", "--target", "es2022", "bot.ts");
}

beforeAll(async () => {
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  writeFileSync(join(cwd, "openapi.json"), await (await fetch(`${server.url}/api/v1/openapi.json`)).text());
  expect(await run(["npm", "install", "--prefer-offline", "--no-audit", ...TOOLS], { cwd })).toEqual(SUCCESS);
  expect(await npx("openapi-typescript", "openapi.json", "-o", "api.d.ts")).toEqual(SUCCESS);
});

test("Redocly finds no error", async () => expect(await npx("redocly", "lint", "openapi.json")).toEqual(SUCCESS));

test("a generated client narrows each answer by its game, and plays", async () => {
  const compiled = await compile(`
const { data: match, error } = await api.POST("/matches", { body: { game: "nim", options: { piles: [30] } } });
if (error) throw new Error(error.code);
if (match.game === "nim") {
  const piles: string[] = match.view.piles;
  const params = { path: { id: match.id } };
  const { data: hint } = await api.GET("/matches/{id}/hint", { params });
  const { data: next } = await api.POST("/matches/{id}/moves", { params, body: { move: match.legal[0] } });
  const [event] = next?.game === "nim" ? next.events : [];
  console.log(piles[0], hint?.game === "nim" && hint.winning, event.type === "took" && event.count);
}
if (match.game === "battleship") match.view.shots[1][0].outcome satisfies "miss" | "hit" | "sunk";
if (match.game === "craps-table") match.options.minBet satisfies number;
await api.POST("/matches", { body: { game: "battleship", options: { ships: [3, 2], touching: false } } });
await api.POST("/matches", { body: { game: "craps" } });`);
  expect(compiled).toEqual({ status: 0, output: "" });
  expect(await run([process.execPath, "bot.js"], { cwd })).toEqual({ status: 0, output: "30 false 1\n" });
});

test.each([
  ['await api.POST("/matches", { body: { game: "nim", options: { pilez: true } } });', /pilez/],
  ['await api.POST("/matches", { body: { game: "nim", options: { misere: true, pilez: true } } });', /pilez/],
  ['await api.POST("/matches", { body: { game: "craps", options: { piles: [3] } } });', /piles/],
  ['(await api.POST("/matches", { body: { game: "nim" } })).data?.view.piles;', /'piles' does not exist/],
])("it refuses %s", async (body, fault) => {
  expect(await compile(body)).toEqual({ status: 2, output: expect.stringMatching(fault) });
});
