/** Each of these prepares what it needs, and gives the request to time. `sample` varies the position. */
import { randomFromNumber } from "../../../core/fair/random.ts";
import { BETS } from "../../../core/games/craps-table/bets.ts";
import { ok } from "../../support/client.ts";
import { anyMove } from "../../support/moves.ts";

const random = randomFromNumber(1);
const LARGE = { rows: 26, columns: 26, ships: Array.from({ length: 20 }, (_, ship) => 2 + (ship % 5)) };
const LONG_PILES = {
  variant: "heaps",
  piles: Array.from({ length: 10 }, (_, pile) => `${1 + (pile % 9)}`.repeat(1000)),
};

/** Random play, as scattered hits cost Battleship's coach most. */
async function underWay(player, terms, moves) {
  let match = await player.start({ ...terms, level: "expert" });
  for (let made = 0; made < moves && match.status === "playing"; made++)
    match = await player.move(match, anyMove(match, random));
  return match.status === "playing" ? match : underWay(player, terms, moves);
}

async function fullTable(player) {
  const match = await player.start({ game: "craps-table", options: { bankroll: 100_000 } });
  // The bets that are closed on a come-out are refused.
  for (const { name } of BETS) await player.post(`/matches/${match.id}/moves`, { move: `bet ${name} 7` });
  return player.read(match);
}

const POSITIONS = {
  craps: (player) => player.start({ game: "craps" }),
  "craps table, every bet": fullTable,
  nim: (player) => underWay(player, { game: "nim" }, 1),
  "nim, 10 piles of 1,000 digits": (player) => underWay(player, { game: "nim", options: LONG_PILES }, 0),
  battleship: (player, sample) => underWay(player, { game: "battleship" }, 1 + 4 * sample),
  "battleship, 26 by 26": (player, sample) => underWay(player, { game: "battleship", options: LARGE }, 1 + 20 * sample),
};

const inPosition = (name, reach) => ({
  async [`${name}: move`](player, sample) {
    const match = await reach(player, sample);
    const body = { move: anyMove(match, random), version: match.version };
    return () => player.post(`/matches/${match.id}/moves`, body);
  },
  async [`${name}: hint`](player, sample) {
    const match = await reach(player, sample);
    return () => player.get(`/matches/${match.id}/hint`);
  },
});

export const REQUESTS = {
  "new player": (player) => () => player.post("/players", { name: "Ada" }),
  "new match": (player) => () => player.post("/matches", { game: "battleship" }),
  async history(player) {
    await ok(player.post("/matches", { game: "nim" }));
    return () => player.get("/me/matches");
  },
  games: (player) => () => player.get("/games"),
  OpenAPI: (player) => () => player.get("/openapi.json"),
  ...Object.assign({}, ...Object.entries(POSITIONS).map(([name, reach]) => inPosition(name, reach))),
};
