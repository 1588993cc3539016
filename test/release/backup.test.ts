import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { localWrangler } from "../support/checkout.ts";
import { caller, newPlayer, ok } from "../support/client.ts";
import { CHARACTER } from "../support/openapi.ts";
import { serve } from "../support/server.ts";

test("a copy of the data folder and wrangler's export each restore everything, long logs too", async () => {
  const { cwd, data, d1 } = localWrangler();
  const original = await serve({ data });
  onTestFinished(() => original.stop());
  const player = await newPlayer(original.url, "Zoë O'Neil; \\n --");
  await ok(player.post("/characters", CHARACTER));
  const huge = await player.start({
    game: "nim",
    options: { variant: "heaps", piles: Array(10).fill("9".repeat(1000)), maxTake: 3 },
  });
  const long = await player.start({ game: "craps-table" });
  for (let moves = 0; moves < 100; moves++) await player.move(long, `${"bet field 1; remove field; ".repeat(20)}roll`);
  await player.resign(long);
  const before = await ok(player.get("/me/export"));
  expect(JSON.stringify(before).length).toBeGreaterThan(200_000);
  await original.stop();

  cpSync(original.data, join(cwd, "copied"), { recursive: true });
  await d1("export", "DB", "--local", "--output", "backup.sql");
  await d1("execute", "DB", "--local", "--persist-to", "imported", "--file", "backup.sql");
  for (const folder of ["copied", "imported"]) {
    const restored = await serve({ data: join(cwd, folder) });
    onTestFinished(() => restored.stop());
    const again = caller(restored.url, player.token);
    expect(await ok(again.get("/me/export"))).toEqual(before);
    await ok(again.post(`/matches/${huge.id}/moves`, { move: "take 1 from 1", version: 1 }));
  }
});
