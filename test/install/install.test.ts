/** Parlour as a stranger installs it: outside the checkout, with nothing but the registry. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { copyOfCheckout, run } from "../support/checkout.ts";
import { newPlayer } from "../support/client.ts";
import { scratchFolder, serve } from "../support/server.ts";

async function succeed(command, options) {
  const { status, output } = await run(command, options);
  expect(status, output).toBe(0);
  return output;
}

const SOURCES = {
  async "the packed tarball"(cwd) {
    await succeed(["npm", "pack"], { cwd });
    return join(
      cwd,
      readdirSync(cwd).find((name) => name.endsWith(".tgz")),
    );
  },
  async "a git URL"(cwd) {
    const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
    for (const step of [["init"], ["add", "."], ["commit", "-m", "Copy"]]) await succeed([...git, ...step], { cwd });
    return `git+${pathToFileURL(cwd)}`;
  },
};

test.each(Object.keys(SOURCES))("from %s, every command works", { timeout: 900_000 }, async (source) => {
  const [cwd, home] = [scratchFolder(), scratchFolder()];
  const options = { cwd, env: { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, PARLOUR_DATA: "" } };
  const command = ["npx", "--no-install", "parlour"];
  writeFileSync(join(cwd, "package.json"), "{}");
  await succeed(["npm", "install", "--prefer-offline", await SOURCES[source](copyOfCheckout())], options);
  const installed = () => readdirSync(join(cwd, "node_modules"), { recursive: true });
  const before = installed();

  const server = await serve({ ...options, command, data: null });
  onTestFinished(() => server.stop());
  expect(await (await fetch(server.url)).text()).toContain("<title>Parlour");
  const player = await newPlayer(server.url);
  const match = await player.resign(await player.move(await player.start({ game: "craps" }), "roll"));
  writeFileSync(join(cwd, "record.json"), JSON.stringify(await player.record(match)));
  expect(await succeed([...command, "verify", "record.json"], options)).toContain("You rolled");
  expect(await succeed([...command, "play", "nim", "21"], { ...options, input: "3\nexit\n" })).toContain("You took 3.");
  expect(await succeed([...command, "simulate", "--seed", "1"], options)).toMatch(/pass/i);
  await succeed([...command, "arena", "new", "ada", "--language", "javascript"], options);
  expect(await succeed([...command, "arena", "nim", "ada.js", "expert", "--out", "out"], options)).toMatch(/1 +expert/);
  expect(readFileSync(join(cwd, "out/report.html"), "utf8")).toContain("--paper:");

  expect(existsSync(join(home, "parlour/v3"))).toBe(true);
  expect(installed()).toEqual(before);
});
