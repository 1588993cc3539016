import { type Columns, csvOfColumns } from "../../../core/csv.ts";
import type { Report, Standing } from "./build.ts";

const TWO_SEATS: Columns<Standing> = {
  wins: ({ wins }) => wins,
  draws: ({ draws }) => draws,
  losses: ({ losses }) => losses,
  points: ({ points }) => points,
  elo: ({ elo }) => elo?.rating,
  elo_low: ({ elo }) => elo?.interval?.[0],
  elo_high: ({ elo }) => elo?.interval?.[1],
};

const ONE_SEAT: Columns<Standing> = {
  mean: ({ score }) => score?.mean,
  mean_low: ({ score }) => score?.interval?.[0],
  mean_high: ({ score }) => score?.interval?.[1],
};

export function csvOfReport(report: Report): string {
  const columns: Columns<Standing> = {
    rank: ({ rank }) => rank,
    name: ({ name }) => name,
    played: ({ played }) => played,
    ...(report.crossTable ? TWO_SEATS : ONE_SEAT),
    timeout: ({ faults }) => faults.timeout,
    crash: ({ faults }) => faults.crash,
    illegal: ({ faults }) => faults.illegal,
    retired: ({ retired }) => String(retired),
    reference: ({ reference }) => String(reference),
    too_close_to_next: ({ name }) => String(report.tooClose.some(([upper]) => upper === name)),
  };
  return csvOfColumns(columns, report.standings);
}
