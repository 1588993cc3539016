import { appendFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { savedToken, saveToken } from "../../cli/play/tokens.ts";
import { caller, newPlayer, ok } from "../support/client.ts";
import { scratchFolder } from "../support/server.ts";
import { proxyTo } from "./play-proxy.ts";
import { lines, sharedServer, user } from "./play-support.ts";

const server = sharedServer();

const tokenOf = async (person, flags = "") => (await person.play(`token ${flags}`)).stdout.trim();

test("a token is kept for each server, where only its owner can read it", async () => {
  const other = await proxyTo(server.url, () => undefined);
  onTestFinished(other.close);
  const ada = user();
  const first = await tokenOf(ada, `--url ${server.url} --name Ada`);
  expect(await tokenOf(ada, `--url ${other.url}`)).not.toBe(first);
  expect(await tokenOf(ada, `--url ${server.url}/ --name Ade`)).toBe(first);
  expect(other.sent(/./).map(({ headers }) => headers.authorization)).not.toContain(`Bearer ${first}`);
  expect((await ok(caller(server.url, first).get("/me"))).name).toBe("Ade");
  const folder = join(ada.config, "tokens");
  const modes = ["", ...readdirSync(folder)].map((name) => statSync(join(folder, name)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600]);
});

test("terminals that start together become one player, at first and when that player has gone", async () => {
  const ada = user(server.url);
  const together = async () => [...new Set(await Promise.all([1, 2, 3, 4].map(() => tokenOf(ada))))];
  const first = await together();
  expect(first).toEqual([expect.stringMatching(/^plr_\w+$/)]);
  await ok(caller(server.url, first[0]).delete("/me"));
  const second = await together();
  expect(second).toHaveLength(1);
  expect((await caller(server.url, second[0]).get("/me")).status).toBe(200);
});

test("of two replacements for one token the first stands, and a torn line spoils nothing", () => {
  const file = join(scratchFolder(), "token");
  expect([saveToken(file, "plr_a", null), saveToken(file, "plr_b", null)]).toEqual(["plr_a", "plr_a"]);
  appendFileSync(file, "\nplr_torn pl");
  expect([saveToken(file, "plr_c", "plr_a"), saveToken(file, "plr_d", "plr_a")]).toEqual(["plr_c", "plr_c"]);
  expect(savedToken(file)).toBe("plr_c");
});

test("a token that the server no longer knows is replaced, with a word", async () => {
  const ada = user(server.url);
  await ok((await ada.api()).post("/me/token"));
  const { status, stdout, stderr } = await ada.play("nim 21", lines("1"));
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringMatching(/You took 1/),
    expect.stringMatching(/no longer knows/),
  ]);
});

test("login takes a browser's token, checks it first and does not repeat it", async () => {
  const ada = user(server.url);
  const own = await tokenOf(ada);
  const failed = await ada.play("login", lines("hello", "plr_unknown"));
  expect(failed).toMatchObject({ status: 1, stdout: expect.stringMatching(/starts with plr_.*not known here/s) });
  expect(await tokenOf(ada)).toBe(own);
  const browser = await newPlayer(server.url, "Ada");
  const { stdout } = await ada.play("login", lines(`  "Bearer ${browser.token}" `));
  expect(stdout).toMatch(/now playing as Ada/);
  expect(stdout).not.toContain(browser.token);
  expect(await tokenOf(ada)).toBe(browser.token);
});

test("a token replaced in mid-match is picked up after a login, and otherwise stops the command", async () => {
  const ada = user(server.url);
  const run = ada.start("nim 99");
  await run.sees(/do you take/);
  const { token } = await ok((await ada.api()).post("/me/token"));
  await ada.play("login", lines(token));
  run.type("1");
  await run.sees(/You took 1/);
  await ok(caller(server.url, token).post("/me/token"));
  const { status, stderr } = await run.end(lines("1"));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/no longer knows your token.*play login.*play resume/s)]);
});

test("with nowhere to keep a token it says so, and still plays and verifies", async () => {
  const ada = user(server.url);
  writeFileSync(ada.config, "a file in the way");
  const { status, stdout, stderr } = await ada.play("nim 21", lines("1", "resign"));
  expect([status, stderr]).toEqual([0, expect.stringMatching(/cannot be written/)]);
  expect(stdout).toMatch(/agrees with what this terminal saw/);
});
