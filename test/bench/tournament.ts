/** Thirty `parlour bot` processes, each running the starter bot, play from one address with rate limits on. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { serveProbed } from "../support/probed-server.ts";
import { PARLOUR, scratchFolder } from "../support/server.ts";
import { organise } from "../support/tournaments.ts";
import { miss, round } from "./support/figures.ts";

const BOTS = process.argv.includes("--quick") ? 8 : 30;
const MOST_REQUESTS_A_MOVE = 1.15;
const CUPS = {
  "Nim round robin": { game: "nim" },
  "Battleship Swiss": { game: "battleship", format: "swiss", rounds: 5 },
};

const server = await serveProbed({ rateLimit: true });
await server.plan({ metered: false, channels: true });
const env = { ...process.env, PARLOUR_CONFIG: scratchFolder() };

async function runBot(name, { id, invite }) {
  const link = `${server.url}/t/${id}#invite=${invite}`;
  const args = [PARLOUR, "bot", "examples/starters/bot.js", "--name", name, "--join", link];
  const [status] = await once(spawn(process.execPath, args, { env, stdio: ["ignore", "ignore", "inherit"] }), "close");
  if (status !== 0) miss(`${name} ended with status ${status}`);
}

async function play(request) {
  const cup = await organise(server.url, 0, { ...request, secondsPerMove: 30 });
  const bots = Array.from({ length: BOTS }, (_, at) => runBot(`Bot ${at}`, cup));
  await cup.until(({ standings }) => standings.length === BOTS);
  const began = performance.now();
  await cup.start();
  await Promise.all(bots);
  return { ...(await cup.read()), seconds: (performance.now() - began) / 1000 };
}

const table = {};
for (const [name, request] of Object.entries(CUPS)) {
  const { result, requests, objectRequests, objectWrites, read, written } = await server.cost(() => play(request));
  const { id, status, pairings, seconds } = result;
  const counted = server.db.prepare("select sum(plies) moves from matches where belongs_to ->> 'id' = ?").bind(id);
  const moves = await counted.first("moves");
  const unplayed = pairings.filter(({ reason }) => !["took_last", "fleet_sunk"].includes(reason)).length;
  table[name] = {
    matches: pairings.length,
    moves,
    "not played out": unplayed,
    seconds: round(seconds, 0),
    requests,
    "a move": round(requests / moves),
    "rows written": written,
    "beyond moves, a match": round((written - moves) / pairings.length, 1),
    "rows read": read,
    "object requests": round(objectRequests, 0),
    "object writes": objectWrites,
  };
  if (status !== "finished" || unplayed > 0) miss(`${name}: ${status}, with ${unplayed} matches not played out`);
  if (request.game === "battleship" && requests / moves > MOST_REQUESTS_A_MOVE) miss(`${name}: too many requests`);
}
console.table(table);
await server.stop();
