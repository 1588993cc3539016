import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { serve } from "../support/server.ts";
import { lines, stopChildren, user } from "./play-support.ts";

afterAll(stopChildren);

function processes() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" }).trim().split("\n");
  return rows.map((row) => row.trim().split(/\s+/)).filter(([, , state]) => !state.startsWith("Z"));
}

function descendantsOf(parent, all = processes()) {
  return all.filter(([, ppid]) => ppid === String(parent)).flatMap(([pid]) => [pid, ...descendantsOf(pid, all)]);
}

const addressOf = ({ data }) => JSON.parse(readFileSync(join(data, "server.json"), "utf8")).url;

test("with no server it starts one, leaves no process however it ends, and comes back to the same match", async () => {
  const ada = user();
  const addresses = new Set();
  let pile = 100;
  for (const [leave, status] of [
    [(run) => run.end(), 0],
    [(run) => run.child.kill("SIGINT"), 130],
    [(run) => run.child.kill("SIGKILL"), null],
    [(run) => run.type("exit"), 0],
  ]) {
    const run = ada.start(pile === 100 ? "nim 100 --level expert" : "resume");
    run.type("1");
    pile -= 5;
    await run.sees(new RegExp(`Starting a local server.*basket: ${pile}\\b`, "s"));
    addresses.add(addressOf(ada));
    const started = descendantsOf(run.child.pid);
    expect(started.length).toBeGreaterThanOrEqual(2);
    leave(run);
    expect((await run.done).status).toBe(status);
    await expect.poll(() => processes().filter(([pid]) => started.includes(pid)), { timeout: 60_000 }).toEqual([]);
  }
  expect([...addresses].join()).not.toMatch(/:8787\b/);
});

test("two terminals share one server, and the second starts another when the first leaves", async () => {
  const ada = user();
  const runs = [ada.start("nim 30"), ada.start("nim 40")];
  for (const run of runs) await run.sees(/do you take/);
  const owners = runs.filter((run) => descendantsOf(run.child.pid).length > 0);
  expect(owners).toHaveLength(1);
  await owners[0].end();
  const { status, all } = await runs.find((run) => run !== owners[0]).end(lines("1"));
  expect([status, all]).toEqual([0, expect.stringMatching(/Connection lost.*Starting a local server.*You took 1/s)]);
});

test("a server that is running is used, as the same player by either name, and followed through a restart", async () => {
  const ada = user();
  let server = await serve({ data: ada.data });
  onTestFinished(() => server.stop());
  expect((await ada.play(`token --url ${server.url}`)).all).toBe((await ada.play("token")).all);
  const run = ada.start("nim 30");
  await run.sees(/do you take/);
  await server.stop();
  server = await serve({ data: ada.data });
  const { status, all } = await run.end(lines("1"));
  expect([status, all]).toEqual([0, expect.stringMatching(/You took 1/)]);
  expect(all).not.toMatch(/Starting/);
});

test("a data folder that cannot be written gets a plain message", async () => {
  const ada = user();
  writeFileSync(ada.data, "a file in the way");
  expect(await ada.play("craps")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot write to the data folder/),
  });
});
