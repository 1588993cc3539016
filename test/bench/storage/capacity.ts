/** What a match costs, with the requests that the page makes, and so how many the free plan carries. */
import { creationHeader } from "../../../client/api.ts";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { newPlayer, ok } from "../../support/client.ts";
import { anyMove } from "../../support/moves.ts";
import { serveProbed } from "../../support/probed-server.ts";
import { round } from "../support/figures.ts";

const MATCHES = 30;
const FREE = { requests: 100_000, written: 100_000, read: 5_000_000, bytes: 500e6 };
const KINDS = {
  "craps, three games": { game: "craps" },
  "craps table, 100 rolls": { game: "craps-table" },
  "nim, 21 balls": { game: "nim" },
  "nim with a friend": { game: "nim", opponent: "friend" },
  "battleship, expert": { game: "battleship", level: "expert" },
  "battleship with a friend": { game: "battleship", opponent: "friend" },
};

/** Gives the number of requests. Moves name no version, so that each pays for its read. */
async function playOne(players, request, random) {
  let requests = 0;
  const counted = (answer) => {
    requests++;
    return answer;
  };
  for (const player of players) await counted(ok(player.get("/me/matches?status=open")));
  let match = await counted(ok(players[0].post("/matches", request, creationHeader())));
  if (match.invite) {
    await counted(players[1].join(match));
    // Two sockets, each of which reads the match as it opens, and the guest's first look.
    for (const player of [...players, players[1]]) await counted(player.read(match));
  }
  // A reload.
  await counted(ok(players[0].get("/me/matches?status=open")));
  match = await counted(players[0].read(match));
  while (match.status === "playing") {
    const mover = players[match.toMove[0]];
    if (match.game === "craps-table" && match.plies === 100) match = await counted(mover.resign(match));
    else match = await counted(mover.move(match, anyMove(match, random)));
    if (players.length > 1) match = await counted(players[match.toMove[0] ?? 0].read(match));
  }
  await counted(players[0].record(match));
  return requests;
}

export async function reportCapacity() {
  const server = await serveProbed();
  await server.plan({ metered: false });
  const size = async () => (await server.db.prepare("select 1").run()).meta.size_after;
  const random = randomFromNumber(1);
  const table = {};
  for (const [name, request] of Object.entries(KINDS)) {
    const players = await Promise.all((request.opponent ? [1, 2] : [1]).map(() => newPlayer(server.url)));
    const before = await size();
    const { result, read, written } = await server.meter(async () => {
      let requests = 0;
      for (let count = 0; count < MATCHES; count++) requests += await playOne(players, request, random);
      return requests;
    });
    const bytes = (await size()) - before;
    const share = Math.max(result / FREE.requests, written / FREE.written, read / FREE.read);
    table[name] = {
      requests: round(result / MATCHES, 0),
      "rows written": round(written / MATCHES, 0),
      "rows read": round(read / MATCHES, 0),
      bytes: round(bytes / MATCHES, 0),
      "a day": Math.floor(MATCHES / share),
      "in 500 MB": Math.floor((MATCHES * FREE.bytes) / bytes),
    };
  }
  console.log(`The cost of a match (the mean of ${MATCHES}), and how many the free plan carries:`);
  console.table(table);
  console.log("A new player writes", (await server.meter(() => newPlayer(server.url))).written, "rows.");
  await server.stop();
}
