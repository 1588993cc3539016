import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { caller, ok } from "../support/client.ts";
import { CONTROL_CODE, cellsOf, lines, matchIdIn, sharedServer, times, user } from "./play-support.ts";

const server = sharedServer();
let ada: ReturnType<typeof user>;
beforeAll(() => {
  ada = user(server.url);
});

const read = (output) => ok(caller(server.url).get(`/matches/${matchIdIn(output)}`));
const recordOf = (output) => ok(caller(server.url).get(`/matches/${matchIdIn(output)}/record`));
const VERIFIED = /^Verified: .* agrees with what this terminal saw\.$/m;

describe("craps", () => {
  /** The lines that the rules call for, worked out from the dice alone. */
  function transcriptOf(sums) {
    const told = [];
    const tally = { wins: 0, losses: 0 };
    let point = null;
    for (const sum of sums) {
      if (point === null) told.push(`Game ${tally.wins + tally.losses + 1}`);
      told.push(`You rolled: ${sum}`);
      const wins = point === null ? [7, 11].includes(sum) : sum === point;
      const loses = point === null ? [2, 3, 12].includes(sum) : sum === 7;
      if (wins) told.push(point === null ? "Natural! You win!" : "You win!");
      else if (loses) told.push(point === null ? "Craps! You lose." : "You lose.");
      else if (point === null) told.push(`Value point established: ${sum}`);
      if (wins || loses) tally[wins ? "wins" : "losses"]++;
      point = wins || loses ? null : (point ?? sum);
    }
    return [...told, `Wins: ${tally.wins}`, `Losses: ${tally.losses}`];
  }

  test("a script of rolls gives the game's lines, with a fresh client seed each roll", async () => {
    const { status, stdout, stderr } = await ada.play("craps", lines("", " ROLL ", times(2000, "roll")));
    expect([status, stderr]).toEqual([0, ""]);
    const { moves, options } = await recordOf(stdout);
    expect(options).toEqual({ games: 3 });
    const told = stdout
      .split("\n")
      .filter((line) => /^(Game|You (rolled|win|lose)|Value|Natural|Craps!|Wins|Losses)/.test(line));
    expect(told).toEqual(transcriptOf(moves.map(({ events: [{ dice }] }) => dice[0] + dice[1])));
    expect(new Set(moves.map(({ clientSeed }) => clientSeed).filter((seed) => seed.length >= 16)).size).toBe(
      moves.length,
    );
    expect(stdout).toMatch(VERIFIED);
    expect(stdout).not.toMatch(CONTROL_CODE);
  });

  test("hint, help and bad input cost no roll, and nothing after exit is played", async () => {
    const { status, stdout } = await ada.play(
      "craps 5",
      lines("hint", "?", "jump", "x".repeat(40_000), "EXIT", "roll"),
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/244 times in 495.*7 or 11 wins.*"jump" is not a move.*too long.*The match is saved/s);
    expect(await read(stdout)).toMatchObject({ status: "playing", plies: 0, options: { games: 5 } });
  });

  test("it ends with the match, even if the input stays open", async () => {
    const run = ada.start("craps 1");
    run.type(lines(times(500, "roll")));
    expect(await run.done).toMatchObject({ status: 0, stdout: expect.stringMatching(VERIFIED) });
  });

  test("--save writes the record, and never over another file", async () => {
    const script = lines(times(500, "roll"));
    const { stdout } = await ada.play("craps 1 --save kept.json", script);
    expect(JSON.parse(readFileSync(join(ada.home, "kept.json"), "utf8"))).toEqual(await recordOf(stdout));
    writeFileSync(join(ada.home, "kept.json"), "mine");
    const again = await ada.play("craps 1 --save kept.json", script);
    expect(again).toMatchObject({ status: 1, stderr: expect.stringMatching(/exists already.*resume \w+ --save/) });
    expect(readFileSync(join(ada.home, "kept.json"), "utf8")).toBe("mine");
  });
});

test("the casino table takes bets as typed, lists prices and is left with leave", async () => {
  const script = lines("bets", "", "bet pass 2", "Bet Don’t Pass $10; bet field 5; roll", "hint", "leave");
  const { status, stdout } = await ada.play("craps-table 500 --min-bet 5 --field12 2", script);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ {2}field +5\.56%/m);
  expect(stdout).toMatch(/You bet 10 on don't pass.*You rolled \d+.*house edge.*You left with/s);
  expect(stdout).toMatch(VERIFIED);
  const { moves, options } = await recordOf(stdout);
  expect(moves.map(({ move }) => move)).toEqual(["bet dont-pass 10; bet field 5; roll", "leave"]);
  expect(options).toMatchObject({ bankroll: 500, minBet: 5, field12: 2 });
});

describe("nim", () => {
  test("it asks for the pile until it is good, and a lost match is reviewed", async () => {
    const script = lines("abc", "15", "help", "16", "5", "0", "2", times(8, "1"));
    const { status, stdout } = await ada.play("nim --level expert --review", script);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /"abc" is not a number.*more than 15 balls.*Take 1 to 4: 5.*You took 2\.\nThe computer took 4\./s,
    );
    expect(stdout).toMatch(/The computer won.*Move 1 +mistake +Taking 2 threw the win away/s);
  });

  test.each([
    ["nim 21", { variant: "basket", piles: ["21"] }],
    ["nim 22 --misere", { variant: "basket", piles: ["22"], misere: true }],
    ["nim 3 4 5", { variant: "heaps", piles: ["3", "4", "5"] }],
    ["nim heaps 3,4,9 --max-take 3", { variant: "heaps", piles: ["3", "4", "9"], maxTake: 3 }],
    ["nim 12 --takes 2,5", { variant: "subtraction", piles: ["12"], takes: [2, 5] }],
    ["nim --variant Fibonacci", { variant: "fibonacci", piles: ["20"] }],
    ["nim wythoff 7 10", { variant: "wythoff", piles: ["7", "10"] }],
    ["nim marienbad --first opponent", { variant: "heaps", piles: ["1", "3", "5", "7"], misere: true }],
  ])("following the hints in %s beats the expert", async (line, options) => {
    const run = ada.start(`${line} --level expert`);
    while ((await run.sees(/(do you take\?|Your move, as in)|Verified/))[1]) {
      run.type("hint");
      run.type((await run.sees(/Suggested move: (.*)\n/))[1]);
      await run.sees(/You took/);
    }
    const { status, stdout } = await run.end();
    expect([status, (await read(stdout)).options]).toEqual([0, { misere: false, ...options }]);
    expect(stdout).toMatch(/You won.*Review: parlour play resume \w+ --review/s);
  });

  test("a googol works, and a script may be saved as Windows saves it", async () => {
    const { stdout } = await ada.play("nim --level expert", Buffer.from("\ufeffgoogol\r\n３\r\nTake 1", "utf16le"));
    expect((await read(stdout)).view.piles).toEqual([String(10n ** 100n - 10n)]);
  });

  test("the end of input at the first question starts no match", async () => {
    const bea = user(server.url);
    expect(await bea.play("nim")).toMatchObject({ status: 0, stderr: "" });
    expect((await ok((await bea.api()).get("/me/matches"))).matches).toEqual([]);
  });
});

describe("battleship", () => {
  test("4 4 1 places at random, shows both grids and plays to the end", async () => {
    const { status, stdout } = await ada.play("battleship 4 4 1", lines("hint", "E1", "13", "A1", cellsOf(4, 4)));
    expect(status).toBe(0);
    const [firstBoard] =
      /^Your fleet +The computer's fleet\n(?: +1 2 3 4){2}\n(?:([A-D])(?: [.*]){4} +\1(?: \.){4}\n){4}/m.exec(stdout);
    expect(firstBoard.match(/\*/g)).toHaveLength(3);
    expect(stdout).toMatch(/in percent:\n.*\nA( +\d+){4}\n/);
    expect(stdout).toMatch(/"E1" is off the grid.*more than one cell.*already fired at A1.*\nYou have (won|lost)!\n/s);
    expect(stdout).toMatch(VERIFIED);
  });

  test("solo shows one grid, and ends with the count of shots", async () => {
    const { stdout } = await ada.play("battleship-solo pocket", lines("hint", "place random", cellsOf(4, 4)));
    const { moves } = await recordOf(stdout);
    expect(stdout).toMatch(/The hidden fleet.*Shots taken: 0.*in percent.*no fleet to place/s);
    expect(stdout).toContain(`You sank the fleet in ${moves.length} shots.`);
    expect(stdout).toMatch(VERIFIED);
  });

  test.each([
    ["a ship at a time", ["E4 across", "B2 down", "undo", "A1 across", "B2 down", "C1 down"], /runs off.*touches/s],
    ["on one line", ["fire A1", "place A1 across, C1 down"], /Place your fleet before/],
  ])("--place takes a fleet %s", async (_, placing, refusals) => {
    const { stdout } = await ada.play(
      "battleship 5 5 3,2 --place --no-touching --extra-shot",
      lines(placing, "resign"),
    );
    expect(stdout).toMatch(refusals);
    expect(stdout).toMatch(/You resigned\. You have lost!/);
    const { moves, options } = await recordOf(stdout);
    expect(moves.find(({ seat }) => seat === 0).move).toBe("place A1 across, C1 down");
    expect(options).toEqual({ rows: 5, columns: 5, ships: [3, 2], touching: false, extraShot: true });
  });
});

describe("characters", () => {
  const three = ["1", "12,345,678", "Zed", "robot", "85", "2", "Ivy", "4", "100", "6", "Ivy", "Spirit", "1", "0"];

  test("every choice of the menu", async () => {
    const bea = user(server.url);
    const script = lines(
      "5",
      "7",
      "two",
      three,
      "2",
      "3",
      "4",
      "ivy",
      "2",
      "6",
      "zed",
      "speed",
      "2",
      "x",
      "3",
      "0",
      "5",
      "0",
      "5",
    );
    const { status, stdout } = await bea.play("characters", script);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Make 3 more characters first.*"7" is not a valid choice.*Create characters.*"two" is not/s);
    expect(stdout).toMatch(/^ *12345678 +2 +4 +100 +6 +0 +12345678002004100006000$/m);
    expect(stdout).toMatch(/More than one character is called "ivy".*\n2\. Ivy\n +Kind: +insect/s);
    expect(stdout).toMatch(/Zed already has speed.*"x" is not known.*Code: +12345678001002085002030/s);
    expect(stdout.match(/Total legs: 8\nTotal power: 30\n/g)).toHaveLength(1);
  });

  test("a bad field is asked again by itself, and leaving half-way keeps what was made", async () => {
    const bea = user(server.url);
    const script = lines("1", "0", "7", " ", "Zed", "dragon", "1", "101", "50", "13", "2", "Half");
    const { status, stdout } = await bea.play("characters", script);
    expect(status).toBe(0);
    expect(stdout).toMatch(/out of range.*name is empty.*"dragon" is not known.*1 to 100\..*0 to 12\./s);
    expect((await ok((await bea.api()).get("/roster"))).characters).toMatchObject([{ code: "7001001050002000" }]);
    expect((await bea.play("characters", lines("1", ""))).stdout).toMatch(/\[7\].*Character 2 of 3/s);
  });
});

describe("resuming", () => {
  test("the command that exit prints goes on, and the whole match is held to what was seen", async () => {
    const bea = user(server.url);
    expect(await bea.play("resume")).toMatchObject({ status: 1, stderr: expect.stringMatching(/no match to resume/) });
    const first = await bea.play("craps 9", lines("roll", "roll"));
    const id = matchIdIn(first.stdout);
    expect(first.stdout).toContain(`parlour play resume ${id} --url ${server.url}\n`);
    await bea.play("nim 30");
    const listed = await bea.play("resume", lines("3", "2", "roll"));
    expect(listed.stdout).toMatch(/1 {2}Nim \(basket, 30\).*your turn\n +2 {2}Craps \(9 games\).*from 1 to 2/s);
    expect((await read(listed.stdout)).plies).toBe(3);
    expect((await bea.play(`resume ${id}`, lines(times(2000, "roll")))).stdout).toMatch(VERIFIED);
    expect((await bea.play(`resume ${id}`)).stdout).toMatch(VERIFIED);
    expect((await ada.play(`resume ${id}`)).stdout).toMatch(/This terminal did not see it played/);
  });

  test("a move that another device overtook is not played", async () => {
    const bea = user(server.url);
    const api = await bea.api();
    const run = bea.start("nim 40 --level expert");
    await run.sees(/do you take/);
    const [{ id }] = (await ok(api.get("/me/matches"))).matches;
    await ok(api.post(`/matches/${id}/moves`, { move: "1" }));
    const { stdout } = await run.end(lines("2"));
    expect(stdout).toMatch(/was not played.*basket: 35/s);
    expect((await read(stdout)).plies).toBe(2);
  });

  test("a match that is not there is named as such", async () => {
    expect(await ada.play("resume nosuchmatch")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no .*match/i),
    });
  });
});
