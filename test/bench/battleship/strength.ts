import { randomFromNumber } from "../../../core/fair/random.ts";
import { formatFleet } from "../../../core/games/battleship/fleet.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { randomFleet } from "../../../core/games/battleship/placement/random.ts";
import type { Placement, Shot } from "../../../core/games/battleship/schemas.ts";
import { mean, miss, round, withError } from "../support/figures.ts";
import { alongEdges, clustered, type Hider, learnedAgainst, spreadOut } from "./fleets.ts";
import { PLAYERS, type Player } from "./gunners.ts";
import { sink } from "./range.ts";

/** The expert's constants were not tuned on this seed. Choose another to tune them. */
const SEED = 20_000;
const CLASSIC = battleship.options.parse({});
const MOST_SHOTS = 44.5;

/** Each pairing, with the least share of games that the first must win. */
const PAIRINGS: [Player, Player, number][] = [
  ["expert", "easy", 0.99],
  ["expert", "medium", 0.75],
  ["medium", "easy", 0.9],
  ["newcomer", "easy", 0.75],
  ["newcomer", "medium", 0],
  ["careful", "medium", 0.6],
  ["careful", "expert", 0],
];

/** Every player meets the same fleets. */
function play<Result>(
  player: Player,
  hide: Hider,
  games: number,
  score: (shots: Shot[]) => Result,
  options = CLASSIC,
): Result[] {
  return Array.from({ length: games }, (_, game) => {
    const fleet = hide(options, randomFromNumber(SEED, 2 * game));
    return score(sink(options, fleet, PLAYERS[player], randomFromNumber(SEED, 2 * game + 1)).shots[0]);
  });
}

const count = (shots: Shot[]): number => shots.length;

function compared(hide: Hider, games: number, options = CLASSIC) {
  const expert = play("expert", hide, games, count, options);
  const density = play("density", hide, games, count, options);
  const saved = density.map((shots, game) => shots - expert[game]);
  const row = { games, expert: withError(expert), density: withError(density), "shots saved": withError(saved) };
  return { expert, saved, row };
}

function reportPocket(): void {
  const options = battleship.options.parse({ rows: 4, columns: 4, ships: 1 });
  const random = randomFromNumber(SEED);
  const fleets = new Map<string, Placement[]>();
  while (fleets.size < 16) {
    const fleet = randomFleet(options, random);
    fleets.set(formatFleet(fleet), fleet);
  }
  const shots = [...fleets.values()].map(
    (fleet) => sink(options, fleet, PLAYERS.expert, randomFromNumber(SEED)).shots[0].length,
  );
  console.log(`Pocket: ${mean(shots)} shots on average over all 16 fleets`);
  if (mean(shots) !== 90 / 16) miss("pocket is not played in the optimal 5.625 shots");
}

/** Neither side's shots affect the other's, so a match is won by whoever needs fewer, and a tie by whoever is first. */
function reportLevels(expert: number[], games: number): void {
  const players: Player[] = ["easy", "newcomer", "medium", "careful"];
  const shots = {
    ...Object.fromEntries(players.map((player) => [player, play(player, randomFleet, games, count)])),
    expert,
  };
  console.log(
    `Mean shots on ${games} fleets: ${players.map((player) => `${player} ${mean(shots[player]).toFixed(1)}`).join(", ")}`,
  );
  const table = {};
  for (const [player, rival, least] of PAIRINGS) {
    const margins = Array.from({ length: games }, (_, game) => shots[rival][(game + 1) % games] - shots[player][game]);
    const rate = mean(margins.map((margin, game) => Number(margin > 0 || (margin === 0 && game % 2 === 0))));
    table[`${player} v ${rival}`] = { "won, %": round(100 * rate, 1) };
    if (rate < least) miss(`${player} beats ${rival} in under ${100 * least}% of games`);
  }
  console.table(table);
}

export function reportStrength(games: number): void {
  const few = Math.ceil(games / 20);
  const { expert, saved, row } = compared(randomFleet, games);
  const learned = learnedAgainst(PLAYERS.expert, CLASSIC, few, randomFromNumber(SEED + 1));
  console.log("Mean shots to sink a classic fleet, with the standard error. Shots saved is the paired difference.");
  console.table({
    uniform: row,
    "along the edges": compared(alongEdges, few).row,
    clustered: compared(clustered, few).row,
    "spread out": compared(spreadOut, few).row,
    "learned from the expert's games": compared(learned, few).row,
    "uniform, touching: false": compared(randomFleet, few, { ...CLASSIC, touching: false }).row,
  });
  if (games >= 20_000 && mean(expert) > MOST_SHOTS) miss(`the expert averages over ${MOST_SHOTS} shots`);
  if (games >= 20_000 && mean(saved) <= 0) miss("the expert does not beat the density baseline");
  const openings = play("expert", learned, few, (shots) => JSON.stringify(shots.slice(0, 10)));
  console.log(`Openings: ${new Set(openings).size} different first ten shots in ${few} games against one fleet`);
  reportPocket();
  reportLevels(expert, 4 * few);
}
