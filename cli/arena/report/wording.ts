/** What the terminal's table and the page both say. */
import { gameOf } from "../../../core/games/list.ts";
import { groupDigits } from "../../../core/input/number.ts";
import { counted } from "../../../core/input/text.ts";
import { flagNameOf } from "../../command-line.ts";
import { FAULT_KINDS } from "../faults.ts";
import { scaleOf } from "../result.ts";
import type { Incident, Report, Standing } from "./build.ts";

export interface Column {
  heading: string;
  cell(standing: Standing): string;
}

export function amount(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${groupDigits(count)} ${count === 1 ? noun : plural}`;
}

export function pointsText(points: number): string {
  return Number.isInteger(points) ? groupDigits(points) : `${groupDigits(Math.floor(points))}.5`;
}

/** The game's name, and its options in words if it has any. */
export function titleOf(report: Report): { name: string; terms: string } {
  const game = gameOf(report);
  const drawn = game.opening && !(game.opening.option in report.options) && game.opening.option;
  if (!drawn) return { name: game.name, terms: game.terms?.(report.options) ?? "" };
  const fixed = Object.entries(report.options).flatMap(([option, value]) =>
    value === false ? [] : value === true ? [option] : [`${flagNameOf(option)} ${value}`],
  );
  return { name: game.name, terms: [...fixed, `${drawn} drawn for each pair of games`].join(", ") };
}

export function summaryOf(report: Report): string {
  const { standings, matches, planned, games, seconds, seed, crossTable } = report;
  const count = amount(matches, "match", "matches");
  const extent = matches < planned ? `Stopped early, after ${count} of ${groupDigits(planned)}` : count;
  const each = `${amount(games, "game")} ${crossTable ? "a pairing" : "each"}`;
  return `${extent}. ${amount(standings.length, "entrant")}, ${each}, ${counted(seconds, "second")} a move. Seed ${seed}.`;
}

/** What entrants are plotted by. */
export function measureOf({ elo, score }: Standing): { value: number; interval: [number, number] | null } | null {
  return elo ? { ...elo, value: elo.rating } : score ? { ...score, value: score.mean } : null;
}

export function measureName(report: Report): string {
  return report.crossTable ? "Elo" : `Mean ${scaleOf(gameOf(report)).unit}`;
}

export function methodOf(report: Report): string {
  return report.crossTable
    ? "Ranked by share of points: 1 for a win, and a half for a draw. Elo averages 1500, and compares these entrants only."
    : `Everyone had the same luck, and ${scaleOf(gameOf(report)).better} ${scaleOf(gameOf(report)).unit} is better.`;
}

function faultCount({ faults }: Standing): number {
  return FAULT_KINDS.reduce((sum, kind) => sum + faults[kind], 0);
}

export function labelOf({ name, reference }: Standing): string {
  return reference ? `${name} (reference)` : name;
}

/** Those after the rank and the name. */
export function columnsOf(report: Report): Column[] {
  const places = report.crossTable ? 0 : 2;
  const count = (heading: string, field: "played" | "wins" | "draws" | "losses"): Column => ({
    heading,
    cell: (standing) => groupDigits(standing[field] ?? 0),
  });
  const share = ({ points = 0, played }: Standing): string =>
    played ? `${((100 * points) / played).toFixed(1)}%` : "-";
  const tally = [
    { heading: "Points", cell: ({ points = 0 }: Standing): string => pointsText(points) },
    { heading: "Share", cell: share },
    count("Won", "wins"),
    ...(report.standings.some(({ draws }) => draws) ? [count("Drawn", "draws")] : []),
    count("Lost", "losses"),
  ];
  return [
    ...(report.crossTable ? tally : []),
    { heading: measureName(report), cell: (standing) => measureOf(standing)?.value.toFixed(places) ?? "-" },
    {
      heading: "95% interval",
      cell: (standing) =>
        measureOf(standing)
          ?.interval?.map((end) => end.toFixed(places))
          .join(" to ") ?? "-",
    },
    ...(report.crossTable ? [] : [count("Played", "played")]),
    { heading: "Faults", cell: (standing) => groupDigits(faultCount(standing)) },
  ];
}

/** The places in the standings that have a column in the cross table: the references', or with none, everyone's. */
export function crossColumns({ standings }: Report): number[] {
  const hasReference = standings.some(({ reference }) => reference);
  return standings.flatMap(({ reference }, at) => (reference || !hasReference ? [at] : []));
}

/** Runs of neighbours: "ada ~ bob ~ cy". */
export function closeRuns({ tooClose }: Report): string[][] {
  const runs: string[][] = [];
  for (const [upper, lower] of tooClose) {
    const run = runs.at(-1);
    if (run?.at(-1) === upper) run.push(lower);
    else runs.push([upper, lower]);
  }
  return runs;
}

export const ALL_CLEAR = "Every gap between neighbours is larger than luck would explain.";
export const TOO_CLOSE = "Luck could explain the gap between these neighbours. More games may part them.";

export function incidentHeading({ cause, count, match, opponent }: Incident): string {
  const where = `match ${match}${opponent === null ? "" : `, against ${opponent}`}`;
  const times = count === 1 ? `once, in ${where}` : `${groupDigits(count)} times, first in ${where}`;
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}: ${times}`;
}

export function retirementOf({ unplayed }: Standing): string {
  return `It kept running out of time, so it was retired, and forfeited ${amount(unplayed, "more match", "more matches")} unplayed.`;
}
