/** The ways in which a bet can end, with their exact chances, found by asking the bet about each throw. */
import { waysToRoll } from "../craps/coach.ts";
import { type Bet, destination } from "./bets.ts";
import { isPoint, maskOf, POINTS, THROWS, totalsIn } from "./dice.ts";
import { type Fraction, fraction, product, sum } from "./fraction.ts";
import { FIRE_VERDICTS, type Situation, STAY, type Verdict } from "./verdicts.ts";

export interface Prospect {
  verdict: Verdict;
  chance: Fraction;
  /** The totals that bring it about; for a line bet's odds, the points; for the fire bet, how many points. */
  on: number[];
}

/** A common denominator of the chances of making each point. */
const HAND_SCALE = 55;

function scaled(prospects: readonly Prospect[], factor: Fraction): Prospect[] {
  return prospects.map((prospect) => ({ ...prospect, chance: product(prospect.chance, factor) }));
}

function merged(prospects: readonly Prospect[]): Prospect[] {
  const groups = new Map<string, Prospect[]>();
  for (const prospect of prospects) {
    const { fate, pays, per } = prospect.verdict;
    const key = `${fate} ${pays} ${per}`;
    groups.set(key, [...(groups.get(key) ?? []), prospect]);
  }
  return [...groups.values()].map((group) => ({
    verdict: (group[0] as Prospect).verdict,
    chance: sum(group.map(({ chance }) => chance)),
    on: [...new Set(group.flatMap(({ on }) => on))].sort((a, b) => a - b),
  }));
}

function choose(count: number, chosen: number): number {
  return chosen === 0 ? 1 : (choose(count - 1, chosen - 1) * count) / chosen;
}

/** Items turn up in proportion to their weights until `stop` does. The chance that just `missed` of them never do. */
function chanceOfMissing(missed: number, weights: readonly number[], stop: number): Fraction {
  // Inclusion and exclusion over the sets of items that `stop` comes before, gathered by their weight.
  const coefficients = new Map<number, number>();
  const visit = (index: number, size: number, weight: number): void => {
    const next = weights[index];
    if (next !== undefined) {
      visit(index + 1, size, weight);
      visit(index + 1, size + 1, weight + next);
    } else if (size >= missed) {
      coefficients.set(weight, (coefficients.get(weight) ?? 0) + (-1) ** (size - missed) * choose(size, missed));
    }
  };
  visit(0, 0, 0);
  return sum([...coefficients].map(([weight, coefficient]) => fraction(coefficient * stop, stop + weight)));
}

function collecting(bet: Bet, situation: Situation): Prospect[] {
  const wanted = bet.collects.filter((total) => !(situation.seen & (1 << total)));
  const chance = chanceOfMissing(0, wanted.map(waysToRoll), waysToRoll(7));
  const verdictOn = (total: number): Verdict => bet.decide({ low: 0, high: 0, sum: total }, { ...situation, seen: -1 });
  return [
    { verdict: verdictOn(2), chance, on: [] },
    { verdict: verdictOn(7), chance: fraction(chance.bottom - chance.top, chance.bottom), on: [7] },
  ];
}

function firing(point: number, made: number): Prospect[] {
  const count = totalsIn(made).length;
  if (point !== 0) {
    const ways = waysToRoll(point);
    const sevenOut = { verdict: FIRE_VERDICTS[count] as Verdict, chance: fraction(6, ways + 6), on: [count] };
    return merged([sevenOut, ...scaled(firing(0, made | (1 << point)), fraction(ways, ways + 6))]);
  }
  const making = (number: number): number => (HAND_SCALE * waysToRoll(number) ** 2) / (waysToRoll(number) + 6);
  const sevenOut = POINTS.reduce((total, number) => total + HAND_SCALE * waysToRoll(number) - making(number), 0);
  const weights = POINTS.filter((number) => !(made & (1 << number))).map(making);
  const ends = FIRE_VERDICTS.map((verdict, points) => ({ verdict, points })).slice(count);
  return merged(
    ends.map(({ verdict, points }) => ({
      verdict,
      chance: chanceOfMissing(POINTS.length - points, weights, sevenOut),
      on: [points],
    })),
  );
}

function throwing(bet: Bet, situation: Situation): Prospect[] {
  const comesOut = bet.followsPoint && situation.point === 0;
  const own = bet.followsPoint ? situation.point : 0;
  // Throws are counted first, as fractions are slow: those that end the bet, and those that give it a number.
  const ends = new Map<Verdict, number[]>();
  const onward = new Map<number, Bet>();
  let deciding = 0;
  for (const dice of THROWS) {
    const verdict = bet.decide(dice, situation);
    if (verdict.fate === "moved") onward.set(dice.sum, destination(bet, dice.sum));
    else if (verdict !== STAY) ends.set(verdict, (ends.get(verdict) ?? []).concat(own || dice.sum));
    else if (comesOut && isPoint(dice.sum)) onward.set(dice.sum, bet);
    else continue;
    deciding++;
  }
  return merged([
    ...[...ends].map(([verdict, on]) => ({ verdict, on, chance: fraction(on.length, deciding) })),
    ...[...onward].flatMap(([point, next]) =>
      scaled(prospectsOf(next, { ...situation, point }), fraction(waysToRoll(point), deciding)),
    ),
  ]);
}

/** At most a few hundred entries for most bets, and some two thousand for the bonus bets. */
const known = new Map<number, readonly Prospect[]>();

/** All of the situation that this bet's prospects depend on, as a number below 2^16. */
function bearingOn(bet: Bet, { options, point, made, seen }: Situation): number {
  if (bet.kind === "fire") return made * 16 + point;
  if (bet.collects.length > 0) return seen & maskOf(bet.collects);
  return bet.followsPoint ? point : bet.kind === "field" ? options.field12 : 0;
}

function workOut(bet: Bet, situation: Situation): Prospect[] {
  if (bet.kind === "fire") return firing(situation.point, situation.made);
  return bet.collects.length > 0 ? collecting(bet, situation) : throwing(bet, situation);
}

/** From this situation until the bet is decided, supposing that it is working. */
export function prospectsOf(bet: Bet, situation: Situation): readonly Prospect[] {
  const key = (bet.id << 16) | bearingOn(bet, situation);
  const prospects = known.get(key) ?? workOut(bet, situation);
  known.set(key, prospects);
  return prospects;
}
