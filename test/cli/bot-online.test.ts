import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { randomFromNumber } from "../../core/fair/random.ts";
import { newPlayer, ok } from "../support/client.ts";
import { scratchFolder, serve } from "../support/server.ts";
import { ONE_MOVE, organise, playAlong } from "../support/tournaments.ts";
import { loseAnswer, onceAt, proxyTo } from "./play-proxy.ts";
import { CONTROL_CODE, lines, sharedServer, times, user } from "./play-support.ts";

const server = sharedServer();
const STARTER = "examples/starters/bot.js";
const linkTo = (url, page, { id, invite }) => `${url}/${page}/${id}#invite=${invite}`;
const entered = (cup, count) => cup.until(({ standings }) => standings.length === count);

test("two bots play a Battleship tournament, at no more than 1.15 requests a move", async () => {
  const proxy = await proxyTo(server.url, () => undefined);
  onTestFinished(proxy.close);
  const [host, guest] = [user(proxy.url), user(proxy.url)];
  const first = host.bot(`${STARTER} --name Ada`);
  await first.sees(/Ada is online/);
  first.child.kill("SIGINT");
  await first.done;
  const cup = await organise(server.url, 0, { game: "battleship" });
  const link = linkTo(proxy.url, "t", cup);
  const bots = [host.bot(`${STARTER} --name Ada --join ${link}`), guest.bot(`medium --join ${link}`)];
  await entered(cup, 2);
  await cup.start();
  for (const bot of bots) expect(await bot.done).toMatchObject({ status: 0, stderr: "" });
  const { standings, pairings } = await cup.read();
  expect([standings.map(({ bot }) => bot), pairings[0].reason]).toEqual([[true, true], "fleet_sunk"]);
  expect(proxy.sent(/POST \/players/)).toHaveLength(2);
  const { plies } = await cup.organiser.read({ id: pairings[0].matchId });
  // Signing in and joining are paid once, however many matches follow.
  expect(proxy.sent(/\/matches\/|turns/).length / plies).toBeLessThanOrEqual(1.15);
});

test("a bot plays an invitation, rides out a lost answer, and is marked as a bot", async () => {
  const proxy = await proxyTo(server.url, onceAt(/moves/, loseAnswer));
  onTestFinished(proxy.close);
  const host = await newPlayer(server.url);
  const invitation = await host.start({ game: "nim", opponent: "friend" });
  const bot = user().bot(`${STARTER} --join ${linkTo(proxy.url, "m", invitation)}`);
  let [match] = (await ok(host.get("/me/turns?wait=true"))).matches;
  while (match.status === "playing") match = await host.move(match, "1", { wait: true });
  expect([match.seats[1].bot, match.result.reason, (await bot.done).status]).toEqual([true, "took_last", 0]);
});

test("bots ride out a server that is killed in the middle of a tournament", async () => {
  let running = await serve({ rateLimit: true });
  onTestFinished(() => running.stop());
  const cup = await organise(running.url, 0, { options: { piles: [100] }, secondsPerMove: 30, house: ["easy"] });
  const owner = user(running.url);
  const bots = ["Ada", "Ben", "Cy"].map((name) => owner.bot(`${STARTER} --name ${name} --join ${cup.code}`));
  await entered(cup, 4);
  await cup.start();
  await cup.until(({ round }) => round > 1);
  await running.stop("SIGKILL");
  running = await serve({ data: running.data, port: running.port, rateLimit: true });
  for (const bot of bots) expect(await bot.done).toMatchObject({ status: 0, stdout: expect.stringContaining("Final") });
  expect((await cup.read()).pairings.map(({ reason }) => reason)).toEqual(times(6, "took_last"));
});

test.each([
  ["crashes", "process.exit(3)", /forfeits this match/],
  ["plays an illegal move", 'process.stdin.on("data", () => console.log("take 99"))', /take 99/],
])("a bot that %s forfeits each match, and is told why", async (_name, source, told) => {
  const file = join(scratchFolder(), "broken.js");
  writeFileSync(file, source);
  const cup = await organise(server.url, 0, { house: ["easy", "expert"] });
  const bot = user().bot(`${file} --join ${linkTo(server.url, "t", cup)}`);
  await entered(cup, 3);
  await cup.start();
  expect((await bot.done).stderr).toMatch(told);
  expect((await cup.read()).standings.at(-1)).toMatchObject({ name: "broken", losses: 2 });
});

test("a bot that cannot join says why", async () => {
  const cup = await organise(server.url, 2);
  const refusal = async (line) => {
    const { status, stderr } = await user(server.url).bot(line).done;
    expect(status).not.toBe(0);
    return stderr;
  };
  expect(await refusal("missing.js")).toContain("missing.js");
  expect(await refusal(`${STARTER} --join AAA-AAA`)).toContain("No tournament has the code");
  await ok((await newPlayer(server.url, "Robo")).post(`${cup.path}/join`, { invite: cup.invite }));
  expect(await refusal(`${STARTER} --name robo --join ${cup.code}`)).toMatch(/is taken.*--name/);
  await cup.start();
  expect(await refusal(`${STARTER} --join ${cup.code}`)).toContain("too late to join");
});

test("a person plays a tournament in the terminal", async () => {
  const cup = await organise(server.url, 1, { ...ONE_MOVE, gamesEach: 2 });
  const terminal = user(server.url).start(`join ${cup.code} --name Zoë --reference 42`);
  await terminal.sees(/You are in, as Zoë/);
  await cup.start();
  const [{ status, stdout }] = await Promise.all([
    terminal.end(lines("1")),
    playAlong(cup.entrants[0], cup, randomFromNumber(1)),
  ]);
  expect([status, Object.values((await cup.read()).references).sort()]).toEqual([0, ["42", "secret-0"]]);
  expect(stdout).toMatch(/Final standings\n.*\s1\.0 {2}Zoë {2}\[you\]/s);
  expect(stdout.match(/Final standings/g)).toHaveLength(1);
  expect(stdout).not.toMatch(CONTROL_CODE);
});
