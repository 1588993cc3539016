import { type Random, randomFromNumber } from "../../../core/fair/random.ts";
import type { Level } from "../../../core/games/game.ts";
import { nim } from "../../../core/games/nim/index.ts";
import { choose } from "../../../core/games/nim/opponent.ts";
import { after, isOver, type Move, type Position, readPosition } from "../../../core/games/nim/position.ts";

/** Stand-ins for people: each plays as easy does until this many balls are left, and sees it through from there. */
const HORIZONS = { newcomer: 6n, careful: 12n };

export type Player = Level | keyof typeof HORIZONS;

function move(player: Player, position: Position, random: Random): Move {
  const { variant, piles, misere, limit, takes } = position;
  const view = { variant, misere, piles: piles.map(String), limit: limit?.toString(), takes: takes?.slice() };
  if (player !== "newcomer" && player !== "careful") return choose(view, player, random);
  const left = piles.reduce((sum, pile) => sum + pile);
  return choose(view, left <= HORIZONS[player] ? "expert" : "easy", random);
}

/** The share of games that `player` wins, moving first in half of them. */
export function winRate(options: unknown, player: Player, rival: Player, games: number): number {
  const random = randomFromNumber(1);
  const opening = readPosition(nim.start(nim.options.parse(options)));
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let position = opening;
    let mine = game % 2 === 0;
    for (; !isOver(position); mine = !mine) position = after(position, move(mine ? player : rival, position, random));
    if (mine === position.misere) wins++;
  }
  return wins / games;
}
