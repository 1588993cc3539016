import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copyOfCheckout, localWrangler } from "../support/checkout.ts";
import { caller, newPlayer, ok } from "../support/client.ts";
import { serve } from "../support/server.ts";

const withId = (toml) => toml.replace("database_name", 'database_id = "0b0e0d0c-1111-4222-8333-444455556666"\n$&');
const TOML = readFileSync("wrangler.toml", "utf8");

const checkout = copyOfCheckout();
symlinkSync(resolve("node_modules"), join(checkout, "node_modules"));
writeFileSync(join(checkout, "wrangler.toml"), withId(TOML));

async function nameOf(token, data) {
  const server = await serve({ data, command: [process.execPath, join(checkout, "bin/parlour.js")] });
  onTestFinished(() => server.stop());
  return (await ok(caller(server.url, token).get("/me"))).name;
}

test("adding a database_id to wrangler.toml hides no local data", async () => {
  const before = await serve();
  const { token } = await newPlayer(before.url, "Ada");
  await before.stop();
  expect(await nameOf(token, before.data)).toBe("Ada");
});

test("data that 0.1.0 stored under a database_id still opens", async () => {
  const { cwd, data, d1 } = localWrangler();
  writeFileSync(join(cwd, "wrangler.toml"), withId(TOML).replace(/^preview_database_id.*$/m, ""));
  await d1("execute", "DB", "--local", "--file", resolve("test/fixtures/0.1.0/database.sql"));
  const [{ token, player }] = JSON.parse(readFileSync("test/fixtures/0.1.0/players.json", "utf8"));
  expect(await nameOf(token, data)).toBe(player.name);
});
