export interface Tally {
  played: number;
  wins: number;
  draws: number;
  losses: number;
  /** A win is 1 and a draw a half. */
  points: number;
}

function emptyTally(): Tally {
  return { played: 0, wins: 0, draws: 0, losses: 0, points: 0 };
}

function addTo(tally: Tally, points: number): void {
  tally.played++;
  tally[points === 1 ? "wins" : points === 0 ? "losses" : "draws"]++;
  tally.points += points;
}

/** Who took what from whom. Entrants are known by their places in the list. */
export class CrossTable {
  readonly totals: readonly Tally[];
  private readonly cells: readonly Tally[];

  constructor(readonly size: number) {
    this.totals = Array.from({ length: size }, emptyTally);
    this.cells = Array.from({ length: size * size }, emptyTally);
  }

  /** From the first one's side. */
  between(entrant: number, opponent: number): Tally {
    return this.cells[entrant * this.size + opponent] as Tally;
  }

  /** Each gets 1, a half or 0. Both get 0 if neither turned up. */
  add(entrant: number, opponent: number, points: number, opponentPoints: number = 1 - points): void {
    addTo(this.totals[entrant] as Tally, points);
    addTo(this.between(entrant, opponent), points);
    addTo(this.totals[opponent] as Tally, opponentPoints);
    addTo(this.between(opponent, entrant), opponentPoints);
  }
}

/** Highest merit first, then by each tie-break in turn, and otherwise in the order given. Equals share a rank. */
export function ranked(
  merits: readonly number[],
  ...tieBreaks: (readonly number[])[]
): { entrant: number; rank: number }[] {
  const measures = [merits, ...tieBreaks];
  const isAhead = (one: number, other: number): boolean => {
    const decider = measures.find((measure) => measure[one] !== measure[other]);
    return decider !== undefined && (decider[one] as number) > (decider[other] as number);
  };
  return merits
    .map((_, entrant) => ({ entrant, rank: 1 + merits.filter((_, other) => isAhead(other, entrant)).length }))
    .sort((a, b) => a.rank - b.rank);
}
