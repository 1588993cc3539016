import { randomFromNumber } from "../../../core/fair/random.ts";
import { hiddenFleet } from "../../../core/games/battleship/expert/hiding.ts";
import { formatFleet } from "../../../core/games/battleship/fleet.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { randomFleet } from "../../../core/games/battleship/placement/random.ts";
import type { Placement, Shot } from "../../../core/games/battleship/schemas.ts";
import { mean, miss, round, withError } from "../support/figures.ts";
import { alongEdges, type Hider, learnedAgainst, styles } from "./fleets.ts";
import { learnerOf, PLAYERS, type Player } from "./gunners.ts";
import { type Gunner, sink } from "./range.ts";

/** The expert's constants were not tuned on this seed. Choose another to tune them. */
const SEED = 20_000;
const CLASSIC = battleship.options.parse({});
/** Shorter runs are too noisy to hold to a target. */
const FULL_RUN = 20_000;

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
  gunner: Gunner,
  hide: Hider,
  games: number,
  score: (shots: Shot[]) => Result,
  options = CLASSIC,
): Result[] {
  return Array.from({ length: games }, (_, game) => {
    const fleet = hide(options, randomFromNumber(SEED, 2 * game));
    return score(sink(options, fleet, gunner, randomFromNumber(SEED, 2 * game + 1)).shots[0]);
  });
}

const count = (shots: Shot[]): number => shots.length;

/** Neither side's shots affect the other's, so a match is won by whoever needs fewer, and a tie by whoever is first. */
function winRate(own: readonly number[], rival: readonly number[]): number {
  const rates = new Map(
    [...new Set(own)].map((shots) => [shots, mean(rival.map((other) => (Math.sign(other - shots) + 1) / 2))]),
  );
  return mean(own.map((shots) => rates.get(shots)));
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

/** Each player hides uniformly, but for the expert. */
function reportLevels(expert: number[], games: number): void {
  const players: Player[] = ["easy", "newcomer", "medium", "careful"];
  const shotsAt = (hide: Hider) =>
    Object.fromEntries(players.map((player) => [player, play(PLAYERS[player], hide, games, count)]));
  const shots = { ...shotsAt(randomFleet), expert };
  const atExpert = shotsAt(hiddenFleet);
  const against = (player: Player, rival: Player): number[] => (rival === "expert" ? atExpert : shots)[player];
  console.log(
    `Mean shots on ${games} fleets: ${players.map((player) => `${player} ${mean(shots[player]).toFixed(1)}`).join(", ")}`,
  );
  const table = {};
  for (const [player, rival, least] of PAIRINGS) {
    const rate = winRate(against(player, rival), against(rival, player));
    table[`${player} v ${rival}`] = { "won, %": round(100 * rate, 1) };
    if (rate < least) miss(`${player} beats ${rival} in under ${100 * least}% of games`);
  }
  console.table(table);
}

/** Gives the shots that the density bot needs for the expert's fleets. */
function reportHiding(games: number, uniform: readonly number[]): number[] {
  const random = randomFromNumber(SEED + 2);
  const learner = learnerOf(
    Array.from({ length: 5 * games }, () => hiddenFleet(CLASSIC, random)),
    CLASSIC,
  );
  const [plain, learned] = [PLAYERS.density, learner].map((gunner) => play(gunner, hiddenFleet, games, count));
  console.log(
    `The expert's own fleets take the density bot ${withError(plain)} shots, and ${withError(learned)} once it has learned them.`,
  );
  if (games >= FULL_RUN && mean(learned) < mean(uniform)) miss("the expert's way of hiding can be learned");
  return plain;
}

export function reportStrength(games: number): void {
  const few = Math.ceil(games / 10);
  const densityAtUniform = play(PLAYERS.density, randomFleet, games, count);
  const densityAtExpert = reportHiding(games, densityAtUniform);
  const table = {};
  function compare(name: string, hide: Hider, fleets: number, mostShots: number, leastWins: number): number[] {
    const expert = play(PLAYERS.expert, hide, fleets, count);
    const density = hide === randomFleet ? densityAtUniform : play(PLAYERS.density, hide, fleets, count);
    const wins = winRate(expert, densityAtExpert);
    table[name] = { fleets, expert: withError(expert), density: withError(density), "won, %": round(100 * wins, 1) };
    if (games >= FULL_RUN && mean(expert) > mostShots) miss(`${name}: the expert averages over ${mostShots} shots`);
    if (games >= FULL_RUN && wins < leastWins)
      miss(`${name}: the expert wins under ${round(100 * leastWins)}% of matches`);
    return expert;
  }
  const expert = compare("uniform", randomFleet, games, 44.5, 0.55);
  compare("along the edges", alongEdges, few, 32, 0.5);
  for (const [name, hide] of Object.entries(styles(CLASSIC))) compare(name, hide, few, 46, 0.5);
  const learned = learnedAgainst(PLAYERS.expert, CLASSIC, few, randomFromNumber(SEED + 1));
  compare("one fleet, learned from the expert's games", learned, few, 46, 0.5);
  console.log("Mean shots to sink a classic fleet, and the expert's wins against a density bot that hides that way.");
  console.table(table);
  const knowing = play((view, random) => PLAYERS.expert(view, random, "uniform"), randomFleet, games, count);
  console.log(`Told that the fleet is uniform, as in battleship-solo: ${withError(knowing)}`);
  const apart = play(PLAYERS.expert, randomFleet, few, count, { ...CLASSIC, touching: false });
  console.log(`With touching: false: ${withError(apart)}`);
  const openings = play(PLAYERS.expert, learned, few, (shots) => JSON.stringify(shots.slice(0, 10)));
  console.log(`Openings: ${new Set(openings).size} different first ten shots in ${few} games against one fleet`);
  reportPocket();
  reportLevels(expert, 2 * few);
}
