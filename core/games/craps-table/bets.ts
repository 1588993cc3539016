/** Every bet on the table, as data. */
import { POINTS, THROWS } from "./dice.ts";
import {
  collect,
  coming,
  type Decider,
  EVEN,
  field,
  fire,
  hardWay,
  hop,
  line,
  lineOdds,
  oneRoll,
  race,
  type Side,
  trueOdds,
  type Verdict,
  win,
} from "./verdicts.ts";

/** When a bet may be made or raised. */
type Opening = "always" | "come-out" | "point" | "behind-flat" | "by-travel" | "new-shooter" | "after-seven";

interface Terms {
  readonly side: Side;
  readonly opens: Opening;
  /** When it may not be removed. */
  readonly locked: "never" | "on-point" | "always";
  /** Its number is the table's point. */
  readonly followsPoint: boolean;
  /** It stays up when it wins. */
  readonly staysUp: boolean;
  /** It is off on a come-out, unless called on. */
  readonly restsOnComeOut: boolean;
  /** It may be called on and off. */
  readonly callable: boolean;
  /** What the 5% is taken of. */
  readonly commission: "stake" | "win" | null;
  /** The totals that it needs before a 7. */
  readonly collects: readonly number[];
}

export interface Bet extends Terms {
  /** Its place in BETS. It is never stored, so the order may change. */
  readonly id: number;
  /** As in moves, views and events: "place 6", "hop 1-2". */
  readonly name: string;
  /** The name without its number: "place", "hop". */
  readonly kind: string;
  /** The total that it is about, or 0. */
  readonly number: number;
  /** For odds, the id of the bet that they stand behind; otherwise -1. */
  readonly flat: number;
  readonly decide: Decider;
}

const PLAIN: Terms = {
  side: "do",
  opens: "always",
  locked: "never",
  followsPoint: false,
  staysUp: false,
  restsOnComeOut: false,
  callable: false,
  commission: null,
  collects: [],
};

const catalogue: Bet[] = [];

function add(name: string, decide: Decider, terms: Partial<Terms> = {}, flat: number = -1): number {
  const [kind = name, faces = "0"] = name.split(" ");
  const number = faces.split("-").reduce((sum, face) => sum + Number(face), 0);
  const id = catalogue.length;
  // A literal that begins with a spread would give each bet a hidden class of its own, and slow every roll.
  catalogue.push({ id, name, kind, number, flat, decide, ...PLAIN, ...terms });
  return id;
}

const DONT = { side: "dont" } as const;
const LINE = { opens: "come-out", followsPoint: true } as const;
const LINE_ODDS = { opens: "behind-flat", followsPoint: true } as const;
const COME_ODDS = { opens: "behind-flat", restsOnComeOut: true, callable: true } as const;
const STANDING = { staysUp: true, callable: true } as const;
const RESTING = { ...STANDING, restsOnComeOut: true } as const;
const PLACE_PRIZES: Verdict[] = [win(9, 5), win(7, 5), win(7, 6), win(7, 6), win(7, 5), win(9, 5)];
const [TWO, THREE, ELEVEN, TWELVE] = [{ 2: 30 }, { 3: 15 }, { 11: 15 }, { 12: 30 }];
const ANY_SEVEN = { 7: 4 };
const ANY_CRAPS = { 2: 7, 3: 7, 12: 7 };
const SMALL = [2, 3, 4, 5, 6];
const TALL = [8, 9, 10, 11, 12];

const pass = add("pass", line("do"), { ...LINE, locked: "on-point" });
add("odds", lineOdds("do"), LINE_ODDS, pass);
const dontPass = add("dont-pass", line("dont"), { ...LINE, ...DONT });
add("dont-odds", lineOdds("dont"), { ...LINE_ODDS, ...DONT }, dontPass);
for (const n of POINTS) {
  const come = add(`come ${n}`, race("do", n, EVEN), { opens: "by-travel", locked: "always" });
  add(`come-odds ${n}`, race("do", n, trueOdds("do", n)), COME_ODDS, come);
  const dontCome = add(`dont-come ${n}`, race("dont", n, EVEN), { opens: "by-travel", ...DONT });
  add(`dont-come-odds ${n}`, race("dont", n, trueOdds("dont", n)), { opens: "behind-flat", ...DONT }, dontCome);
}
// Bets settle in this order, so a number is cleared of its old come bet before a new one travels there.
add("come", coming("do"), { opens: "point" });
add("dont-come", coming("dont"), { opens: "point", ...DONT });
for (const [index, n] of POINTS.entries()) add(`place ${n}`, race("do", n, PLACE_PRIZES[index] as Verdict), RESTING);
for (const n of POINTS) add(`buy ${n}`, race("do", n, trueOdds("do", n)), { ...RESTING, commission: "stake" });
for (const n of POINTS) {
  add(`lay ${n}`, race("dont", n, trueOdds("dont", n)), { ...STANDING, ...DONT, commission: "win" });
}
for (const n of [4, 6, 8, 10]) add(`hard ${n}`, hardWay(n, win(n === 4 || n === 10 ? 7 : 9)), STANDING);
for (const n of [6, 8]) add(`big ${n}`, race("do", n, EVEN), STANDING);
add("field", field({ 2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1 }));
add("any-seven", oneRoll(ANY_SEVEN));
add("any-craps", oneRoll(ANY_CRAPS));
add("two", oneRoll(TWO));
add("three", oneRoll(THREE));
add("eleven", oneRoll(ELEVEN));
add("twelve", oneRoll(TWELVE));
add("horn", oneRoll(TWO, THREE, ELEVEN, TWELVE));
add("world", oneRoll(TWO, THREE, ELEVEN, TWELVE, ANY_SEVEN));
add("ce", oneRoll(ANY_CRAPS, ELEVEN));
for (const { low, high } of THROWS.filter(({ low }, index) => low === Math.floor(index / 6) + 1)) {
  add(`hop ${low}-${high}`, hop(low, high, win(low === high ? 30 : 15)));
}
add("fire", fire, { opens: "new-shooter", locked: "always" });
for (const [name, collects, pays] of [
  ["small", SMALL, 30],
  ["tall", TALL, 30],
  ["all", [...SMALL, ...TALL], 150],
] as const) {
  add(name, collect(collects, win(pays)), { opens: "after-seven", locked: "always", collects });
}

export const BETS: readonly Bet[] = catalogue;

const BY_NAME = new Map(BETS.map((bet) => [bet.name, bet]));

export function findBet(name: string): Bet | undefined {
  return BY_NAME.get(name);
}

/** For a canonical name, from a view, an event or a parsed command. */
export function betNamed(name: string): Bet {
  const bet = BY_NAME.get(name);
  if (bet === undefined) throw new RangeError(`There is no bet named ${name}.`);
  return bet;
}

/** Where a come or don't come bet travels to on `sum`. */
export function destination(bet: Bet, sum: number): Bet {
  return (bet.side === "do" ? COME_NUMBERS : DONT_COME_NUMBERS)[sum] as Bet;
}

const COME_NUMBERS = Array.from({ length: 11 }, (_, sum) => findBet(`come ${sum}`));
const DONT_COME_NUMBERS = Array.from({ length: 11 }, (_, sum) => findBet(`dont-come ${sum}`));

/** For a reader, within a sentence: "don't come odds 6", "C and E". */
export function betLabel(name: string): string {
  if (name === "ce") return "C and E";
  return name.replace("dont", "don't").replace(/-(?=[a-z])/g, " ");
}
