/** The server's memory while many people fetch the largest record that there can be. */
import { setTimeout } from "node:timers/promises";
import { newPlayer } from "../../support/client.ts";
import { serve } from "../../support/server.ts";
import { residentMegabytes } from "../server/footprint.ts";
import { miss } from "../support/figures.ts";

const READERS = 24;
const WORDY_MOVE = `${"bet field 1; remove field; ".repeat(30)}roll`;

async function sizeOf(url) {
  let bytes = 0;
  for await (const chunk of (await fetch(url)).body) bytes += chunk.length;
  return bytes;
}

export async function reportLargeRecord() {
  const filling = await serve();
  const player = await newPlayer(filling.url);
  let match = await player.start({ game: "craps-table" });
  while (!match.result) match = await player.move(match, WORDY_MOVE, { version: match.version });
  await filling.stop();

  const server = await serve({ data: filling.data });
  const before = residentMegabytes(server.pid).workerd;
  const url = `${server.url}/api/v1/matches/${match.id}/record`;
  const began = performance.now();
  const bytes = await sizeOf(url);
  const milliseconds = Math.round(performance.now() - began);
  const reading = Promise.all(Array.from({ length: READERS }, () => sizeOf(url)));
  let peak = before;
  while (await Promise.race([reading.then(() => false), setTimeout(100, true)]))
    peak = Math.max(peak, residentMegabytes(server.pid).workerd);
  console.log(`${READERS} readers of one record:`, {
    ending: match.result.reason,
    bytes,
    "ms for one alone": milliseconds,
    "workerd's MB, before and at its peak": [before, peak],
  });
  if ((await reading).some((each) => each !== bytes)) miss("a record was cut short");
  if ((peak - before) * 2 ** 20 > READERS * bytes) miss("memory grew by a record for each reader");
  await server.stop();
}
