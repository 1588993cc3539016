/** The report, as --json prints it. The table, the CSV and the page are drawn from this alone. */
import { eloRatings } from "../../../core/competition/elo.ts";
import { pointsTooClose, scoresTooClose } from "../../../core/competition/gaps.ts";
import type { Pairing } from "../../../core/competition/pairing.ts";
import { ranked, type Tally } from "../../../core/competition/standings.ts";
import { gameOf } from "../../../core/games/list.ts";
import { Average, type Estimate } from "../../../core/statistics.ts";
import type { FaultKind } from "../faults.ts";
import { recordPath } from "../out-folder.ts";
import type { Entrant, Plan } from "../plan.ts";
import { type Evidence, scaleOf } from "../result.ts";
import type { Conduct, Scoreboard } from "../scoreboard.ts";

/** An entrant's faults of one sort, and the first of them. */
export interface Incident extends Evidence {
  kind: FaultKind;
  cause: string;
  count: number;
  match: string;
  opponent: string | null;
  /** Where --out puts that match's record. */
  record: string;
}

export interface Standing extends Partial<Tally> {
  rank: number;
  name: string;
  reference: boolean;
  played: number;
  /** With two seats. Null before it has played. */
  elo?: { rating: number; interval: Estimate["interval"] } | null;
  /** With one seat. */
  score?: { mean: number; interval: Estimate["interval"] } | null;
  /** Matches forfeited. Those after a retirement count as timeouts. */
  faults: Record<FaultKind, number>;
  retired: boolean;
  /** How many of its timeouts were not played, as it had been retired. */
  unplayed: number;
  incidents: Incident[];
}

export interface Report {
  game: string;
  /** Without any that was drawn for each pair of games. */
  options: Record<string, unknown>;
  seed: number;
  games: number;
  seconds: number;
  matches: number;
  planned: number;
  standings: Standing[];
  /** With two seats: what each took from each, both in the order of `standings`. Null where they did not meet. */
  crossTable?: (Tally | null)[][];
  /** Neighbours in the standings whose order could be luck. */
  tooClose: [string, string][];
  skipped: string[];
}

function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}

function intervalOf({ interval }: Estimate, places: number): Estimate["interval"] {
  return interval && [rounded(interval[0], places), rounded(interval[1], places)];
}

function conductOf(
  plan: Plan,
  entrant: number,
  conduct: Conduct,
): Pick<Standing, "faults" | "retired" | "unplayed" | "incidents"> {
  const { retired, unplayed } = conduct;
  const faults = { timeout: unplayed, crash: 0, illegal: 0 };
  const incidents = [...conduct.faults].map(([cause, { kind, count, fixture, evidence }]): Incident => {
    faults[kind] += count;
    const opponent = plan.entrants[fixture.seats.find((other) => other !== entrant) ?? -1]?.name ?? null;
    const record = recordPath(plan, fixture);
    return { kind, cause, count, match: String(fixture.number), opponent, record, ...evidence };
  });
  return { faults, retired, unplayed, incidents };
}

/** How entrants are measured, which depends on the number of seats. */
interface Marking {
  /** By entrant. Higher is better. */
  merits: number[];
  figures(entrant: number): Pick<Standing, keyof Tally | "elo" | "score">;
  tooClose(one: number, other: number): boolean;
}

/** By share of points, which keeps its meaning when some have played more than others. */
function byPoints(plan: Plan, { table }: Scoreboard): Marking {
  const ratings = eloRatings(table, plan.pairings as Pairing[]);
  return {
    merits: table.totals.map(({ points, played }) => (played > 0 ? points / played : -1)),
    figures(entrant) {
      const [tally, rating] = [table.totals[entrant] as Tally, ratings[entrant] as Estimate];
      const elo = { rating: rounded(rating.value, 0), interval: intervalOf(rating, 0) };
      return { ...tally, elo: tally.played > 0 ? elo : null };
    },
    tooClose: (one, other) => pointsTooClose(table, one, other),
  };
}

function byScore(plan: Plan, { scores }: Scoreboard): Marking {
  const sign = scaleOf(gameOf(plan)).better === "more" ? 1 : -1;
  const marks = scores.map((all) => {
    const [own, average] = [all.filter((score) => !Number.isNaN(score)), new Average()];
    for (const score of own) average.add(score);
    // A running mean drifts in its last digits, which would part equal totals.
    const mean = own.reduce((sum, score) => sum + score, 0) / own.length;
    const score = own.length > 0 ? { mean: rounded(mean, 6), interval: intervalOf(average.estimate(), 6) } : null;
    return { played: own.length, score };
  });
  return {
    merits: marks.map(({ score }) => (score ? sign * score.mean : Number.NEGATIVE_INFINITY)),
    figures: (entrant) => marks[entrant] as (typeof marks)[number],
    tooClose: (one, other) => scoresTooClose(scores[one] as Float64Array, scores[other] as Float64Array),
  };
}

export function reportOf(plan: Plan, scoreboard: Scoreboard, skipped: string[]): Report {
  const game = gameOf(plan);
  const marking = (game.seats === 1 ? byScore : byPoints)(plan, scoreboard);
  const order = ranked(marking.merits);
  const nameOf = (entrant: number): string => plan.entrants[entrant]?.name as string;
  const drawn = plan.drawsOpenings ? game.opening?.option : undefined;
  const crossTable = order.map((row) =>
    order
      .map((column) => scoreboard.table.between(row.entrant, column.entrant))
      .map((met) => (met.played > 0 ? met : null)),
  );
  return {
    game: plan.game,
    options: Object.fromEntries(Object.entries(plan.options).filter(([option]) => option !== drawn)),
    seed: plan.seed,
    games: plan.games,
    seconds: plan.seconds,
    matches: scoreboard.matches,
    planned: plan.pairings.length * plan.games,
    standings: order.map(({ entrant, rank }) => ({
      rank,
      name: nameOf(entrant),
      reference: (plan.entrants[entrant] as Entrant).reference,
      ...marking.figures(entrant),
      ...conductOf(plan, entrant, scoreboard.conduct[entrant] as Conduct),
    })),
    ...(game.seats === 2 && { crossTable }),
    tooClose: order.flatMap(({ entrant }, at): [string, string][] => {
      const next = order[at + 1]?.entrant;
      return next !== undefined && marking.tooClose(entrant, next) ? [[nameOf(entrant), nameOf(next)]] : [];
    }),
    skipped,
  };
}
