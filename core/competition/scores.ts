/** Who stands where in a tournament. */
import { SEATS } from "../games/game.ts";
import { type Course, pointsFor } from "./course.ts";
import { CrossTable, ranked, type Tally } from "./standings.ts";
import type { Form } from "./swiss.ts";

export interface Placing extends Tally {
  entrant: number;
  rank: number;
  /** Rounds sat out. In a Swiss, each scores as if its games were won. */
  byes: number;
  /** The points of each opponent met. */
  buchholz: number;
  /** The same, weighted by what was taken from each. */
  sonnebornBerger: number;
}

function tabulate({ format, gamesEach, statuses, stages }: Course): { table: CrossTable; forms: Form[] } {
  const table = new CrossTable(statuses.length);
  const forms = statuses.map(() => ({ points: 0, byes: 0, balance: 0, met: new Set<number>() }));
  stages.forEach(({ boards, bye, results }, stage) => {
    const resting = forms[bye ?? -1];
    if (resting && stage % gamesEach === 0) resting.byes++;
    if (resting && format === "swiss") resting.points++;
    boards.forEach((pairing, board) => {
      const result = results[board];
      const points = SEATS.map((seat) => (result ? pointsFor(seat, { winner: result[0], reason: result[1] }) : 0));
      if (result) table.add(...pairing, points[0] as number, points[1]);
      for (const seat of SEATS) {
        const form = forms[pairing[seat]] as (typeof forms)[number];
        form.points += points[seat] as number;
        form.balance += 1 - 2 * seat;
        form.met.add(pairing[1 - seat] as number);
      }
    });
  });
  return { table, forms };
}

export function formsOf(course: Course): Form[] {
  return tabulate(course).forms;
}

/** Best first: by points, then Buchholz, then Sonneborn-Berger. Those still level share a rank. */
export function placingsOf(course: Course): Placing[] {
  const { table, forms } = tabulate(course);
  const weighted = (weight: (tally: Tally) => number): number[] =>
    forms.map((_, entrant) =>
      forms.reduce((sum, { points }, opponent) => sum + points * weight(table.between(entrant, opponent)), 0),
    );
  const buchholz = weighted(({ played }) => Math.sign(played));
  const sonnebornBerger = weighted(({ points }) => points);
  const points = forms.map((form) => form.points);
  return ranked(points, buchholz, sonnebornBerger).map(({ entrant, rank }) => ({
    ...(table.totals[entrant] as Tally),
    entrant,
    rank,
    points: points[entrant] as number,
    byes: forms[entrant]?.byes as number,
    buchholz: buchholz[entrant] as number,
    sonnebornBerger: sonnebornBerger[entrant] as number,
  }));
}
