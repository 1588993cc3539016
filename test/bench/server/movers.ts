import { pick, randomFromNumber } from "../../../core/fair/random.ts";
import { LEVELS } from "../../../core/games/game.ts";
import { newPlayer } from "../../support/client.ts";
import { timedCall } from "./http.ts";

const random = randomFromNumber(1);

function anyShot({ phase, target }) {
  if (phase === "placing") return "place random";
  const open = target.flatMap((row, r) => [...row].flatMap((mark, c) => (mark === "." ? [`${r},${c}`] : [])));
  return pick(open, random);
}

/** `shortest` is the fewest moves that a match can last, so that enough can be started before the timing. */
export const SCENARIOS = [
  { name: "craps", request: { game: "craps", options: { games: 100 } }, choose: () => "roll", shortest: 100 },
  {
    name: "craps-table",
    request: { game: "craps-table", options: { bankroll: 100_000 } },
    choose: ({ point }) => (point ? "bet come 5; bet field 5; roll" : "bet pass 5; roll"),
    shortest: 1000,
  },
  ...LEVELS.map((level) => ({
    name: `nim, ${level}`,
    request: { game: "nim", level, options: { piles: [1001] } },
    choose: () => "take 1",
    shortest: 200,
  })),
  ...LEVELS.map((level) => ({
    name: `battleship, ${level}`,
    request: { game: "battleship", level },
    choose: anyShot,
    shortest: 18,
  })),
];

/** A move that names no version must read the match first, as must one that reaches another isolate. */
export const UNVERSIONED = SCENARIOS.filter(isDefaultLevel).map((scenario) => ({
  ...scenario,
  name: `${scenario.name}, no version`,
  versioned: false,
}));

export function isDefaultLevel({ request }) {
  return (request.level ?? "easy") === "easy";
}

/** One client, who plays match after match. `move` gives the milliseconds that it took. */
export async function newMover(url, { request, choose, shortest, versioned = true }) {
  const player = await newPlayer(url);
  const spares = [];
  let match = null;
  return {
    async prepare(moves) {
      while (spares.length * shortest < moves) spares.push(await player.start(request));
    },
    async move() {
      if (match?.status !== "playing") match = spares.pop();
      const version = versioned ? match.version : undefined;
      const sent = { move: choose(match.view), version, clientSeed: random.uint32().toString(16) };
      const { milliseconds, body } = await timedCall(
        `${url}/api/v1/matches/${match.id}/moves`,
        "POST",
        player.token,
        sent,
      );
      match = body;
      return milliseconds;
    },
  };
}
