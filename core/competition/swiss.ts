/** Swiss pairing: like scores meet, nobody meets twice, and seats and byes go round evenly. */
import blossom from "edmonds-blossom-fixed";
import { type Pairing, roundRobin, seated } from "./pairing.ts";

/** What has happened to one entrant so far. */
export interface Form {
  points: number;
  byes: number;
  /** First seats, less second seats. */
  balance: number;
  met: ReadonlySet<number>;
}

const SEAT_CLASH = 3;
/** More than any gap in points costs, so that nobody's seats are three out of balance if that can be helped. */
const BAD_SEAT_CLASH = 1_000_000;
const BEST_WEIGHT = 10 * BAD_SEAT_CLASH;

function costOf(one: Form, other: Form): number {
  const gap = 4 * (2 * (one.points - other.points)) ** 2;
  if (one.balance * other.balance <= 0) return gap;
  return gap + (Math.min(Math.abs(one.balance), Math.abs(other.balance)) >= 2 ? BAD_SEAT_CLASH : SEAT_CLASH);
}

function formsOf(forms: readonly Form[], pairing: Pairing): [Form, Form] {
  return pairing.map((entrant) => forms[entrant]) as [Form, Form];
}

/** Whoever has moved first less often moves first. The leaders' board comes first. */
function arranged(forms: readonly Form[], pairings: readonly Pairing[]): Pairing[] {
  const pointsOf = (pairing: Pairing): number => formsOf(forms, pairing).reduce((sum, { points }) => sum + points, 0);
  return pairings
    .map((pairing): Pairing => {
      const [one, other] = formsOf(forms, pairing);
      if (one.balance === other.balance) return seated(pairing);
      return one.balance < other.balance ? pairing : [pairing[1], pairing[0]];
    })
    .sort((a, b) => pointsOf(b) - pointsOf(a));
}

/** The cheapest way to pair all of `playing`, but one if they are odd. Null if there is none without a repeat. */
export function swissRound(forms: readonly Form[], playing: readonly number[]): Pairing[] | null {
  const present = playing.map((entrant) => forms[entrant] as Form);
  const fewestByes = Math.min(...present.map(({ byes }) => byes));
  const lowest = Math.min(...present.map(({ points }) => points));
  const emptyChair = playing.length;
  const edges: [number, number, number][] = [];
  present.forEach((one, at) => {
    present.slice(0, at).forEach((other, before) => {
      if (!one.met.has(playing[before] as number)) edges.push([before, at, BEST_WEIGHT - costOf(one, other)]);
    });
    if (playing.length % 2 === 1 && one.byes === fewestByes)
      edges.push([at, emptyChair, BEST_WEIGHT - costOf(one, { ...one, points: lowest - 1, balance: 0 })]);
  });
  const mates = blossom(edges, true);
  if (playing.some((_, at) => (mates[at] ?? -1) < 0)) return null;
  const pairings = playing.flatMap((entrant, at): Pairing[] => {
    const mate = mates[at] as number;
    return at < mate && mate !== emptyChair ? [[entrant, playing[mate] as number]] : [];
  });
  return arranged(forms, pairings);
}

/**
 * With more rounds than half of the entrants, free pairing can lead to a round that has no pairing without a repeat. The
 * rounds of a round robin never do, so this gives the cheapest that has not been played.
 */
export function crowdedSwissRound(forms: readonly Form[]): Pairing[] | null {
  const costOfRound = (round: Pairing[]): number =>
    round.reduce((sum, pairing) => sum + costOf(...formsOf(forms, pairing)), 0);
  const [best] = roundRobin(forms.length)
    .filter((round) => round.every(([one, other]) => !forms[one]?.met.has(other)))
    .sort((a, b) => costOfRound(a) - costOfRound(b));
  return best ? arranged(forms, best) : null;
}
