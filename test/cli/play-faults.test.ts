import { describe, expect, onTestFinished, test } from "vitest";
import { caller, newPlayer, ok } from "../support/client.ts";
import { loseAnswer, onceAt, proxyTo, unavailable } from "./play-proxy.ts";
import { CONTROL_CODE, HOSTILE, lines, matchIdIn, sharedServer, times, user } from "./play-support.ts";

const server = sharedServer();

async function through(meddle) {
  const proxy = await proxyTo(server.url, meddle);
  onTestFinished(proxy.close);
  return { proxy, ada: user(proxy.url) };
}

/** Changes the answers to some routes. */
const rewriting = (pattern, change) => async (request, forward) => {
  if (!pattern.test(request.route)) return undefined;
  const answer = await forward();
  change(answer.json);
  return answer;
};

const MOVE = /POST .*\/moves/;
const ROLLS = lines(times(500, "roll"));

describe("a fault on the way", () => {
  test.each([
    ["a lost answer", loseAnswer, /Connection lost\. Trying again.*went in, once/s],
    ["a lost request", () => null, /Connection lost\. Trying again.*answering again/s],
    ["a 503", () => unavailable(), /The server is busy\. Trying again in 1 s.*answering again/s],
    ["a 503 after the write", (forward) => forward().then(() => unavailable()), /busy.*went in, once/s],
    ["a gateway's page", () => ({ status: 502, text: "<html>Bad gateway" }), /Connection lost/],
  ])("after %s the same roll is sent again, and plays once", async (_, fault, news) => {
    const { proxy, ada } = await through(onceAt(MOVE, fault));
    const { status, stdout, stderr } = await ada.play("craps 9", lines("roll", "roll"));
    expect([status, stderr]).toEqual([0, expect.stringMatching(news)]);
    const [first, repeat, second] = proxy.sent(MOVE).map(({ json }) => json);
    expect(repeat).toEqual(first);
    expect(second.clientSeed).not.toBe(first.clientSeed);
    expect(stdout.match(/You rolled/g)).toHaveLength(2);
    expect((await ok(caller(server.url).get(`/matches/${matchIdIn(stdout)}`))).plies).toBe(2);
    expect((await ada.play("resume", lines("resign"))).stdout).toMatch(/agrees with what this terminal saw/);
  });

  test("a lost answer makes no second match, and a lost resignation is still shown", async () => {
    const [creating, resigning] = [onceAt(/POST \/matches$/, loseAnswer), onceAt(/resign/, loseAnswer)];
    const { ada } = await through((...call) => creating(...call) ?? resigning(...call));
    const { status, stdout } = await ada.play("nim 21", lines("resign"));
    expect([status, stdout]).toEqual([0, expect.stringMatching(/You resigned/)]);
    expect((await ok((await ada.api()).get("/me/matches"))).matches).toHaveLength(1);
  });

  test("a lost answer makes no second character, and does not refuse a power", async () => {
    const [making, empowering] = [onceAt(/POST \/characters$/, loseAnswer), onceAt(/powers/, loseAnswer)];
    const { ada } = await through((...call) => making(...call) ?? empowering(...call));
    const three = ["A", "B", "C"].flatMap((name) => [name, "human", "9", "2"]);
    const { stdout } = await ada.play("characters", lines("1", "7", three, "6", "1", "frost", "0", "5"));
    expect(stdout).toMatch(/A now has power 80.*Characters: 3\nTotal legs: 6\nTotal power: 80/s);
  });

  test("a player who is waiting waits with ?after=, and misses no move when that breaks", async () => {
    const { proxy, ada } = await through(onceAt(/after=/, () => null));
    const bob = await newPlayer(server.url, "Bob");
    const match = await bob.start({ game: "nim", opponent: "friend" });
    const run = ada.start(`join ${proxy.url}/m/${match.id}#invite=${match.invite}`);
    await run.sees(/Connection lost.*answering again/s);
    await bob.move(match, "3");
    await run.sees(/Bob took 3/);
    expect(proxy.sent(/after=/)[0].route).toBe(`GET /matches/${match.id}?after=2`);
    expect((await run.end()).status).toBe(0);
  });

  test("moves that went by during an outage are owned up to", async () => {
    const bob = await newPlayer(server.url, "Bob");
    const match = await bob.start({ game: "nim", opponent: "friend", first: "opponent" });
    const answerLate = async (forward) => {
      await forward();
      await bob.move(match, "3");
      return null;
    };
    const { proxy, ada } = await through(onceAt(MOVE, answerLate));
    const { stdout } = await ada.play(`join ${proxy.url}/m/${match.id}#invite=${match.invite}`, lines("1"));
    expect(stdout).toMatch(/After 1 move that the board will show:\nBob took 3\.\nBalls in the basket: 17/);
  });

  test("a server that asks for a day's wait is given up on, with the way back", async () => {
    const { ada } = await through(onceAt(MOVE, () => unavailable(86_400)));
    const { status, stderr } = await ada.play("craps", ROLLS);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/database is busy.*parlour play resume \w+/s)]);
  });

  test("Cloudflare's own 429 is called what it is", async () => {
    const { ada } = await through(onceAt(MOVE, () => ({ status: 429, text: "<html>Error 1027" })));
    const { stderr } = await ada.play("craps", ROLLS);
    // In the last two minutes of a day it is waited out.
    expect(stderr).toMatch(/allowance of requests.*00:00 UTC|server is busy/);
    expect(stderr).not.toMatch(/Connection lost/);
  });

  test("withdrawing as a friend joins resigns nothing", async () => {
    const bob = await newPlayer(server.url, "Bob");
    let invitation = null;
    const { ada } = await through(async ({ route }, forward) => {
      if (/after=/.test(route)) return new Promise(() => {});
      if (/resign/.test(route)) await bob.join(invitation);
      const answer = await forward();
      if (route === "POST /matches") invitation = answer.json;
      return answer;
    });
    expect((await ada.play("nim 21 --friend", lines("resign"))).stdout).toMatch(/nothing was withdrawn/);
    expect((await bob.read(invitation)).status).toBe("playing");
  });

  test.each([
    ["is silent", () => null],
    ["is another site", () => ({ status: 200, text: "<html>" })],
    ["is another API", () => ({ status: 200, json: { ok: true } })],
  ])("an address that %s is named, and is sent no token", async (_, answer) => {
    let broken = false;
    const { proxy, ada } = await through(() => (broken ? answer() : undefined));
    await ada.play("token");
    broken = true;
    const before = proxy.sent(/./).length;
    const { status, stderr } = await ada.play("craps");
    expect([status, stderr]).toEqual([1, expect.stringContaining(`No Parlour answers at ${proxy.url}.`)]);
    const tokens = proxy.sent(/./).map(({ headers }) => headers.authorization);
    expect(new Set(tokens.slice(before))).toEqual(new Set([undefined]));
  });
});

describe("a dishonest server", () => {
  test.each([
    [
      "shows other dice",
      onceAt(MOVE, async (forward) => {
        const answer = await forward();
        answer.json.events[0].dice[0] = (answer.json.events[0].dice[0] % 6) + 1;
        return answer;
      }),
      /Move 1 .* differs from what this terminal was shown/,
    ],
    [
      "shows another commitment",
      rewriting(/POST \/matches$/, (match) => (match.commitment = "0".repeat(64))),
      /commitment is not the one/,
    ],
    [
      "ignores the client seed",
      async ({ route, json, headers }) => {
        if (!MOVE.test(route)) return undefined;
        const sent = caller(server.url, headers.authorization.split(" ")[1]).post(route.split(" ")[1], {
          ...json,
          clientSeed: "x",
        });
        return { status: 200, json: await ok(sent) };
      },
      /Move 1 .* does not use the seed that this terminal sent/,
    ],
    [
      "shows another result",
      rewriting(MOVE, ({ result }) => result && Object.assign(result, { winner: result.winner === 0 ? null : 0 })),
      /result are not those/,
    ],
    [
      "changes the record's seed",
      rewriting(/record/, (record) => (record.seed = "0".repeat(64))),
      /seed does not match/,
    ],
  ])("that %s is found out", async (_, meddle, finding) => {
    const { status, stdout, stderr } = await (await through(meddle)).ada.play("craps 1", ROLLS);
    expect([status, stderr]).toEqual([1, expect.stringMatching(finding)]);
    expect(stdout).not.toContain("Verified");
  });

  test("sends no control code through a name, an event, a hint, a result or an error", async () => {
    const { ada } = await through(async ({ route }, forward) => {
      if (/health|players|record/.test(route)) return undefined;
      const answer = await forward();
      if (answer.json.seats) answer.json.seats[1] = { kind: "player", name: `Eve${HOSTILE}` };
      const text = JSON.stringify(answer.json, (key, value) =>
        ["text", "detail", "move"].includes(key) ? value + HOSTILE : value,
      );
      return { status: answer.status, text };
    });
    const { all } = await ada.play("battleship", lines("hint", "Z99", HOSTILE, "A1", "resign"));
    expect(all).toMatch(/against Eve\ufffd.*Suggested move.*off the grid.*You fired.*You resigned/s);
    expect(all).not.toMatch(CONTROL_CODE);
  });

  test("that talks nonsense gets a plain message", async () => {
    const { ada } = await through(rewriting(/POST \/matches$/, (match) => (match.view.piles = [HOSTILE])));
    const { status, all } = await ada.play("nim 21");
    expect([status, all]).toEqual([1, expect.stringMatching(/was not understood/)]);
    expect(all).not.toMatch(CONTROL_CODE);
  });
});
