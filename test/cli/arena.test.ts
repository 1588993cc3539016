import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { checkRecordFile } from "../../core/match/read-record.ts";
import { bot, classroom, isInstalled, NO_FAULTS, witness } from "./arena-support.ts";
import { stopChildren } from "./play-support.ts";

afterAll(stopChildren);

const recordsIn = ({ cwd }) =>
  readdirSync(join(cwd, "out/records")).map((file) => checkRecordFile(readFileSync(join(cwd, "out/records", file))));

test("a round robin of Nim: each pair of games has a start of its own, the same in every pairing", async () => {
  const room = classroom({ "ada.js": witness("ada") });
  const { of, standings, ...report } = await room.report(
    "nim ada.js medium expert --games 10 --seed 1 --jobs 1 --out out",
  );
  expect(report).toMatchObject({ game: "nim", seed: 1, matches: 30, planned: 30 });
  expect(report.options).toEqual({ variant: "basket", misere: false });
  expect(standings.map(({ rank, name }) => `${rank} ${name}`)).toEqual(["1 expert", "2 medium", "3 ada"]);
  expect(of.ada).toMatchObject({
    played: 20,
    draws: 0,
    losses: 20 - of.ada.wins,
    points: of.ada.wins,
    faults: NO_FAULTS,
  });
  expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(30);

  const turns = room.turns("ada");
  expect(Object.keys(turns[0])).toEqual(["match", "game", "options", "seat", "view", "legal"]);
  expect(turns[0].legal).toEqual(["take 1", "take 2", "take 3", "take 4"]);
  const matches = [...new Map(turns.map((turn) => [turn.match, turn])).values()];
  const starts = matches.map(({ options }) => options.piles[0]);
  expect(matches.map(({ seat }) => seat).join("")).toBe("01".repeat(10));
  expect(starts.slice(10)).toEqual(starts.slice(0, 10));
  expect(starts.filter((_, game) => game % 2)).toEqual(starts.filter((_, game) => game % 2 === 0));
  expect(new Set(starts).size).toBeGreaterThan(3);

  expect(recordsIn(room).map(({ failure, outcome }) => [failure, outcome !== null])).toEqual(
    Array(30).fill([null, true]),
  );
  expect(JSON.parse(room.read("out/results.json"))).toEqual({ ...report, standings });
});

test("bots that remember give the same report whatever --jobs is, and another with another seed", async () => {
  const counting = (step) => bot(`say(turn.legal[(count += ${step}) % turn.legal.length])`, "let count = 0;");
  const room = classroom({ "a.js": counting(1), "b.js": counting(7) });
  const play = (flags) => room.report(`battleship 5 5 3,2 a.js b.js --games 16 ${flags}`);
  const [one, three, other] = await Promise.all(["--jobs 1 --seed 5", "--jobs 3 --seed 5", "--seed 6"].map(play));
  expect(three).toEqual(one);
  expect(other.standings).not.toEqual(one.standings);
  expect(one.options).toEqual({ rows: 5, columns: 5, ships: [3, 2], touching: true, extraShot: false });
});

test("--against plays everyone against the references alone, and ranks by share of points", async () => {
  const { of, standings, crossTable } = await classroom().report(
    "nim marienbad easy expert --against medium --against ref=easy --games 20 --seed 2",
  );
  expect(standings.map(({ name }) => name).slice(0, 2)).toEqual(["expert", "medium"]);
  expect(Object.values(of).map(({ played }) => played)).toEqual([40, 40, 40, 40]);
  expect(standings.filter(({ reference }) => reference).map(({ name }) => name)).toEqual(["medium", "ref"]);
  expect(crossTable[0].filter(Boolean)).toHaveLength(2);
});

test("alone, everyone fires at the same fleets, and a fault scores the whole grid", async () => {
  const room = classroom({ "a.js": bot(), "twin.js": bot(), "bad.js": bot("say('Z9')") });
  const { of, standings, tooClose } = await room.report("battleship-solo . expert --games 6 --seed 4 --out out");
  expect(standings.map(({ rank, name }) => `${rank} ${name}`)).toEqual(["1 expert", "2 a", "2 twin", "4 bad"]);
  expect(of.bad).toMatchObject({ played: 6, score: { mean: 100, interval: [100, 100] }, faults: { illegal: 6 } });
  expect(tooClose).toContainEqual(["a", "twin"]);
  expect(tooClose).not.toContainEqual(["expert", "a"]);
  const replays = recordsIn(room);
  expect(replays.map(({ failure }) => failure)).toEqual(Array(24).fill(null));
  const [first, , , last] = [0, 6, 12, 18].map((at) => replays.slice(at, at + 6));
  const fleets = (some) => some.map(({ steps }) => steps[0].state.fleet);
  expect(fleets(last)).toEqual(fleets(first));
  expect(of.expert.score.mean).toBeCloseTo(last.reduce((sum, { steps }) => sum + steps.length, 0) / 6, 5);
});

test.each([
  ["craps-table --bankroll 300", "say('leave')", 300],
  ["craps 1", "say('stop')", 0],
])("%s is marked by its own score", async (game, body, mean) => {
  const { of } = await classroom({ "a.js": bot(body) }).report(`${game} a.js --games 2`);
  expect(of.a.score.mean).toBe(mean);
});

test("a folder of hand-ins: odd names, one stem twice, subfolders, and what is left out", async () => {
  const windows = `\ufeff${bot('say("\\ufeff" + move.toUpperCase(), "\\r\\n\\r\\n")').replaceAll("\n", "\r\n")}`;
  const hostile = '=1+1,"<img src=x>\u001b[2J';
  const room = classroom({
    "class 1b/Zoë B.js": windows,
    "class 1b/ada.js": bot(),
    "class 1b/ada.sh": "#!/bin/sh\nwhile read line; do echo 1; done\n",
    [`class 1b/${hostile}.js`]: bot(),
    "class 1b/cy/Bot.js": bot('say(fs.readFileSync("move.txt"))'),
    "class 1b/cy/move.txt": "1",
    "class 1b/di/main.js": "",
    "class 1b/notes.txt": "",
    "class 1b/.DS_Store": "",
  });
  const { stdout, stderr } = await room.run(
    "nim 16 --against easy --games 1 --out out",
    "class 1b",
    "me=echo 1 | cat >/dev/null; node 'class 1b/ada.js'",
  );
  const { standings, skipped } = JSON.parse(room.read("out/results.json"));
  const shown = hostile.replace("\u001b", "\ufffd");
  expect(standings.map(({ name }) => name).sort()).toEqual([shown, "Zoë B", "ada.js", "ada.sh", "cy", "easy", "me"]);
  expect(standings.map(({ faults }) => faults)).toEqual(Array(7).fill(NO_FAULTS));
  expect(skipped).toEqual([expect.stringMatching(/di has no bot/), expect.stringMatching(/notes.txt is not/)]);
  expect(stderr).toContain(skipped[0]);
  expect(stdout).toMatch(/Points that each row took.*Elo +95% interval.*Too close to call/s);
  expect(stdout).not.toContain("\u001b");
  expect(room.read("out/results.csv")).toContain(`"'=1+1,""<img src=x>`);
  expect(room.read("out/report.html")).toContain("&lt;img src=x&gt;");
  expect(room.read("out/report.html")).not.toContain("<img");
  expect(readdirSync(join(room.cwd, "out/logs")).sort()).toEqual(
    ["1-1-img-src-x-2J", "Zoë-B", "ada-js", "ada-sh", "cy", "me"].map((name) => `${name}.log`),
  );
});

test.runIf(isInstalled("python3"))("one student's random.py breaks nobody, and a bot's own modules load", async () => {
  const python = (choice) => `import json, random, sys\nfor line in sys.stdin: print(${choice}, flush=True)\n`;
  const fourLines = python('random.choice(json.loads(line)["legal"])');
  const { standings } = await classroom({
    "random.py": fourLines,
    "ada.py": `\ufeff${fourLines.replaceAll("\n", "\r\n")}`,
    "cy/bot.py": `import helper\n${python("helper.MOVE")}`,
    "cy/helper.py": "MOVE = 1",
  }).report("nim . --games 2");
  expect(standings.map(({ faults }) => faults)).toEqual(Array(3).fill(NO_FAULTS));
});

test("a dozen Java bots are made ready with no warning from Node", async () => {
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`${at}.java`, ""]));
  // The bad flag is read after the bots, and stops the run before any is started.
  const { status, stderr } = await classroom(files).run("nim . --games 0");
  expect([status, stderr]).toEqual([2, expect.stringContaining("--games")]);
  expect(stderr).not.toContain("Warning");
});

test("a second run replaces the first one's files, and leaves others alone", async () => {
  const room = classroom({
    "a.js": bot("console.error('hello'); say(move)"),
    "out/records/mine.json": "",
    "out/logs/mine.log": "",
  });
  await room.run("nim a.js easy --games 2 --out out");
  expect(room.read("out/logs/a.log")).toMatch(/--- match 1\nhello/);
  const { stdout } = await room.run("nim easy easy --games 1 --out out --csv");
  expect(`\ufeff${stdout}`).toBe(room.read("out/results.csv"));
  expect(stdout).toMatch(/^rank,name,played,wins,draws,losses,points,elo,.*\r\n1,easy.*\r\n2,easy.*\r\n$/);
  expect(
    readdirSync(join(room.cwd, "out"), { recursive: true })
      .filter((file) => file.includes("/"))
      .sort(),
  ).toEqual(["logs/mine.log", "records/match-1-easy-v-easy-2.json", "records/mine.json"]);
});

test.each([
  ["chess easy easy", /no game "chess"/],
  ["nim", /No bot is named/],
  ["nim easy", /needs two bots/],
  ["nim easy ada.py", /no file or folder "ada.py"/],
  ["nim easy ada", /no bot "ada" here/],
  ["nim easy notes.txt", /"notes.txt" is not a .py/],
  ["nim easy empty", /holds no bot/],
  ["nim easy ada=", /needs a name and a command/],
  ["nim 5 easy easy", /more than 15 balls/],
  ["nim easy easy --games 0", /--games: .*1 to 1,000,000/],
  ["nim easy easy --seconds 1,000", /--seconds: .*such as 0.5/],
  ["nim easy easy --extra-shot", /does not apply to nim/],
  ["nim easy easy --out notes.txt", /--out: "notes.txt" cannot be written/],
  ["craps easy", /computer does not play Craps/],
  ["new ada --language rust", /Choose python, javascript or java/],
])("%s exits 2, naming the cause", async (line, cause) => {
  const { status, stdout, stderr } = await classroom({ "notes.txt": "", "empty/a.txt": "" }).run(line);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(cause)]);
});

describe.each([
  ["python", "py", "python3"],
  ["javascript", "js", "node"],
  ["java", "java", "javac"],
])("the %s starter", (language, ending, program) => {
  test.runIf(process.env.REQUIRE_LANGUAGES || isInstalled(program))(
    "plays at once, and is never overwritten",
    async () => {
      const room = classroom({ "package.json": '{ "type": "module" }' });
      const file = `Zoë's bot.${ending}`;
      expect((await room.run(`new --language ${language}`, "Zoë's bot")).stdout).toContain(`Wrote ${file}`);
      const saved = `\ufeff${room.read(file).replaceAll("\n", "\r\n")}`;
      writeFileSync(join(room.cwd, file), saved);
      const { of } = await room.report("battleship easy --games 2 --seconds 20", file);
      expect(of["Zoë's bot"]).toMatchObject({ played: 2, faults: NO_FAULTS });
      expect((await room.run("new", file)).status).toBe(2);
      expect(room.read(file)).toBe(saved);
    },
  );
});

test.runIf(isInstalled("python3"))("the student's guide ends with bots that beat medium", async () => {
  const guide = readFileSync("docs/first-bot.md", "utf8");
  const starter = readFileSync("examples/starters/bot.py", "utf8");
  const withChoose = (heading) => {
    const [, choose] = new RegExp(`## ${heading}.*?\`\`\`python\n(.*?)\`\`\``, "s").exec(guide);
    return starter.replace(/def choose.*?\n\n\n/s, `random.seed(1)\n${choose}\n\n`);
  };
  const room = classroom({ "nim.py": withChoose("Nim"), "sea.py": withChoose("Battleship") });
  for (const line of ["nim nim.py", "battleship sea.py"]) {
    const { standings, tooClose } = await room.report(`${line} medium --games 60 --seed 1 --seconds 20`);
    expect([standings[1].name, standings[0].faults, tooClose]).toEqual(["medium", NO_FAULTS, []]);
  }
});
