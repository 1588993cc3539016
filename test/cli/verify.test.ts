import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newPlayer } from "../support/client.ts";
import { PARLOUR, scratchFolder } from "../support/server.ts";
import { server } from "../support/shared-server.ts";
import { bareRecord, changed, RECORDS } from "../unit/records/support.ts";
import { CONTROL_CODE, HOSTILE, lines, times, user } from "./play-support.ts";

const folder = scratchFolder();

function verify(args, input = "", env = {}) {
  return spawnSync(process.execPath, [PARLOUR, "verify", ...args], {
    cwd: folder,
    encoding: "utf8",
    input,
    env: { ...process.env, PARLOUR_CONFIG: folder, ...env },
  });
}

function saved(record) {
  writeFileSync(join(folder, "record.json"), Buffer.isBuffer(record) ? record : JSON.stringify(record));
  return "record.json";
}

test("the server's record of each game is valid, and ends in seat 0's last view", async () => {
  const ada = await newPlayer(server.url);
  for (const [game, moves] of [
    ["craps", ["roll", "roll"]],
    ["craps-table", ["bet pass 10; roll", "leave"]],
    ["nim", ["1", "2"]],
    ["battleship", ["place random", "A1"]],
  ]) {
    let match = await ada.start({ game });
    for (const move of moves) match = await ada.move(match, move);
    if (match.status !== "finished") match = await ada.resign(match);
    const { status, stdout } = verify([saved(await ada.record(match)), "--json"]);
    const { winner, reason } = match.result;
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      {
        valid: true,
        view: match.view,
        result: { winner, reason, text: expect.any(String) },
        transcript: expect.stringMatching(/^You /m),
        findings: expect.arrayContaining([
          { verdict: "unproved", text: expect.stringMatching(/options are unproved/) },
        ]),
      },
    ]);
  }
});

test("it prints the transcript and what is proved, from a file as PowerShell saves it or from a pipe", () => {
  const text = JSON.stringify(RECORDS.craps, null, 4).replaceAll("\n", "\r\n");
  const { status, stdout, stderr } = verify([saved(Buffer.from(`\ufeff${text}`, "utf16le"))]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/\nGame 1\nYou rolled: \d+\n.*\nWins: \d\nLosses: \d\n.*The record is valid\..*not proved/s);
  expect(verify(["-"], text).stdout).toBe(stdout);
});

test("an unfinished record with no events is valid as far as it goes", () => {
  const file = saved(bareRecord("nim", {}, [{ seat: 0, move: "take 3" }]));
  expect(verify([file])).toMatchObject({ status: 0, stdout: expect.stringMatching(/You took 3\..*unfinished/s) });
  expect(JSON.parse(verify(["--json", file]).stdout)).toMatchObject({
    valid: true,
    view: { piles: ["18"] },
    result: null,
  });
});

test("a changed record exits 1, naming the first bad move", () => {
  const file = saved(changed("battleship", ({ moves }) => (moves[1].move = "place A2 down")));
  const error = expect.stringMatching(/Move 2 \(ply 1, "place A2 down"\) fails/);
  expect(verify([file])).toMatchObject({ status: 1, stdout: expect.not.stringMatching(/valid/), stderr: error });
  const { status, stdout } = verify([file, "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { valid: false, result: null, error, ply: 1 }]);
});

test.each([
  [() => "missing.json", /missing\.json: There is no such file/],
  [() => ".", /a folder/],
  [() => "https://parlour.test/m/abc", /works offline/],
  [() => saved({ name: "parlour" }), /not a Parlour record/],
  [() => saved({ format: 2 }), /newer Parlour/],
])("what is no record exits 1 with the cause, in JSON too (%#)", (file, cause) => {
  expect(verify([file()])).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(cause) });
  expect(JSON.parse(verify([file(), "--json"]).stdout)).toMatchObject({ valid: false, view: null, result: null });
});

test.each([[[]], [["a", "b"]], [["a", "--yaml"]]])("the arguments %j get the usage", (args) => {
  expect(verify(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage: parlour verify FILE") });
});

test.each([
  (record) => (record.game = HOSTILE),
  ({ moves }) => (moves[0].move = HOSTILE),
  ({ moves }) => (moves[0].events[0][HOSTILE] = HOSTILE),
  ({ result }) => (result.reason = HOSTILE),
])("a record's text sends no control code (%#)", (change) => {
  const file = saved(changed("nim", change));
  for (const { status, stdout, stderr } of [verify([file]), verify([file, "--json"])]) {
    expect(status).toBe(1);
    expect(stdout + stderr).not.toMatch(CONTROL_CODE);
  }
});

test("a record is held to what this terminal saw, and elsewhere its options are unproved", async () => {
  const ada = user(server.url);
  const file = join(ada.home, "played.json");
  await ada.play(`nim 21 --save ${file}`, lines(times(21, "1")));
  const record = JSON.parse(readFileSync(file, "utf8"));
  const atHome = { PARLOUR_CONFIG: ada.config };
  expect(verify([file], "", atHome)).toMatchObject({ status: 0, stdout: expect.not.stringContaining("not proved") });

  const result = { winner: 1 - record.result.winner };
  const reversed = saved({ ...record, options: { ...record.options, misere: true }, result });
  expect(verify([reversed], "", atHome)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/options are not those/),
  });
  expect(verify([reversed])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/not proved +The options are unproved/),
  });
});

test.each([
  ["60 MB of empty moves", "{},", 20_000_000],
  ["6 MB of them", "{},", 2_000_000],
  ["60 MB of numbers", "1.5,", 15_000_000],
])("%s is refused within a small heap", (_name, move, count) => {
  const file = saved(Buffer.from(`{"format":1,"game":"nim","moves":[${move.repeat(count)}{}]}`));
  expect(verify([file], "", { NODE_OPTIONS: "--max-old-space-size=64" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/too large/),
  });
});
