/**
 * Finds one way to fit a fleet, the same way every time, in a bounded number of steps.
 *
 * Whatever this finds is accepted as options and stored in records, so it must be found for ever. To find more, add
 * plans after the last. Never change or drop one, nor the order in which `Skyline` tries things.
 */
import { type Random, randomFromNumber } from "../../../fair/random.ts";
import { type Berth, bottomOf, leftOf, rightOf, topOf, transposed } from "../berth.ts";
import type { FleetRules } from "../fleet.ts";
import { cannotFit } from "./bounds.ts";
import { type Lie, type Plan, Skyline } from "./skyline.ts";

/** The berths in fleet order; or proof that there are none; or neither, when the steps ran out. */
export type Packing = readonly Berth[] | "impossible" | "undecided";

const PLAIN_TRIES = 2;
const SHORT_TRIES = 120;
const LONG_TRIES = 80;

/** Longest first and across before down, but for the noise. */
function liesOf(ships: readonly number[], random: Random | null, mostNoise = 1): Lie[] {
  const noise = random ? mostNoise * random.fraction() : 0;
  const reluctance = random ? random.fraction() * random.fraction() : 0.01;
  return [...new Set(ships)]
    .sort((a, b) => b - a)
    .flatMap((length) => (length > 1 ? [false, true] : [false]).map((down) => ({ length, down })))
    .map((lie) => ({
      lie,
      rank: lie.length * (1 + noise * (random?.fraction() ?? 0)) * (lie.down ? 1 - reluctance : 1),
    }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ lie }) => lie);
}

/** Many short searches find more than one long one, which an early mistake can trap. */
function* plansFor({ ships }: FleetRules): Generator<Plan> {
  const lies = liesOf(ships, null);
  for (let turn = 0; turn < PLAIN_TRIES; turn++) yield { lies, steps: 100, thorough: false };
  for (let turn = 0; turn < PLAIN_TRIES; turn++) yield { lies, steps: 1000, thorough: true };
  const random = randomFromNumber(0);
  for (let turn = 0; turn < SHORT_TRIES; turn++) yield { lies: liesOf(ships, random), steps: 300, thorough: false };
  yield { lies, steps: 40_000, thorough: true };
  for (let turn = 0; turn < LONG_TRIES; turn++) yield { lies: liesOf(ships, random, 8), steps: 3000, thorough: false };
}

function inFleetOrder(ships: readonly number[], berths: Berth[]): Berth[] {
  const lengthOf = (berth: Berth): number => bottomOf(berth) - topOf(berth) + rightOf(berth) - leftOf(berth) + 1;
  return ships.flatMap((length) =>
    berths.splice(
      berths.findIndex((berth) => lengthOf(berth) === length),
      1,
    ),
  );
}

function search(rules: FleetRules): Packing {
  const onItsSide = { ...rules, rows: rules.columns, columns: rules.rows };
  let tries = 0;
  for (const plan of plansFor(rules)) {
    // The bounds cost more than packing an ordinary fleet does.
    if (tries === PLAIN_TRIES && cannotFit(rules)) return "impossible";
    const turned = (tries++ % 2 === 0) === rules.columns > rules.rows;
    const skyline = new Skyline(turned ? onItsSide : rules, plan);
    if (skyline.search()) return inFleetOrder(rules.ships, turned ? skyline.laid.map(transposed) : skyline.laid);
    if (plan.thorough && skyline.steps >= 0) return "impossible";
  }
  return "undecided";
}

/** Creating a match checks the options and then places the computer's fleet, which would search twice. */
let latest: { key: string; packing: Packing } | null = null;

export function pack(rules: FleetRules): Packing {
  const key = [rules.rows, rules.columns, rules.touching, rules.ships].join();
  if (latest?.key !== key) latest = { key, packing: search(rules) };
  return latest.packing;
}
