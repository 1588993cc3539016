import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { newPlayer } from "../support/client.ts";
import { loseAnswer, onceAt, proxyTo, unavailable } from "./play-proxy.ts";
import { cellsOf, launch, lines, sharedServer, user } from "./play-support.ts";

const BOT = "examples/bot.js";

const server = sharedServer();

const runBot = (link) => launch(process.execPath, [BOT, link]).done;

test("the bot is under 60 lines, and imports nothing", () => {
  const source = readFileSync(BOT, "utf8");
  expect(source.split("\n").length).toBeLessThan(60);
  expect(source).not.toMatch(/\b(import|require)\b/);
});

/** Invites the bot from a terminal, whose script is `moves`. */
async function duel(line, moves, origin = server.url) {
  const host = user(server.url).start(`${line} --friend`);
  host.type(lines(moves));
  const [, path] = await host.sees(/http:\S+(\/m\/\S+)\n/);
  const bot = await runBot(origin + path);
  expect(bot).toMatchObject({ status: 0, stderr: "" });
  return { bot: bot.stdout, host: (await host.done).stdout };
}

test.each([
  ["nim 16", ["4", "4", "3", "2"], /^Guest won/],
  ["nim 1 5 --takes 2,3 --first opponent", ["2 from 2"], /^Guest won/],
  ["battleship pocket", cellsOf(4, 4), /^You have (won|lost)!/],
])("it accepts an invitation to %s, and plays to the end", async (line, moves, result) => {
  const { bot, host } = await duel(line, moves);
  expect(bot).toMatch(result);
  expect(host).toMatch(/Example bot.*Verified/s);
});

test("it plays on through a 503 and a lost answer, and no move twice", async () => {
  const [joining, moving] = [onceAt(/join/, () => unavailable()), onceAt(/moves/, loseAnswer)];
  const proxy = await proxyTo(server.url, (...call) => joining(...call) ?? moving(...call));
  onTestFinished(proxy.close);
  expect((await duel("nim 16", ["4", "4", "3", "2"], proxy.url)).bot).toMatch(/^Guest won/);
  expect(proxy.sent(/moves/)).toHaveLength(4);
});

test("it stops with the server's words when the invitation is wrong", async () => {
  const { id } = await (await newPlayer(server.url)).start({ game: "nim", opponent: "friend" });
  const { status, stderr } = await runBot(`${server.url}/m/${id}#invite=wrong`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/not this match's invitation/)]);
});

test("the guide's snippet beats the expert", async () => {
  const [, snippet] = /```js\n(.*?)```/s.exec(readFileSync("docs/bots.md", "utf8"));
  const run = launch(process.execPath, ["--input-type=module", "-", server.url]);
  expect(await run.end(snippet)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^You won/) });
});
