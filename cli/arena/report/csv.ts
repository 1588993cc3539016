import { type Cell, csvOf } from "../../../core/csv.ts";
import type { Report, Standing } from "./build.ts";

type Columns = Record<string, (standing: Standing, report: Report) => Cell>;

const TWO_SEATS: Columns = {
  wins: ({ wins }) => wins,
  draws: ({ draws }) => draws,
  losses: ({ losses }) => losses,
  points: ({ points }) => points,
  elo: ({ elo }) => elo?.rating,
  elo_low: ({ elo }) => elo?.interval?.[0],
  elo_high: ({ elo }) => elo?.interval?.[1],
};

const ONE_SEAT: Columns = {
  mean: ({ score }) => score?.mean,
  mean_low: ({ score }) => score?.interval?.[0],
  mean_high: ({ score }) => score?.interval?.[1],
};

export function csvOfReport(report: Report): string {
  const columns: Columns = {
    rank: ({ rank }) => rank,
    name: ({ name }) => name,
    played: ({ played }) => played,
    ...(report.crossTable ? TWO_SEATS : ONE_SEAT),
    timeout: ({ faults }) => faults.timeout,
    crash: ({ faults }) => faults.crash,
    illegal: ({ faults }) => faults.illegal,
    retired: ({ retired }) => String(retired),
    reference: ({ reference }) => String(reference),
    too_close_to_next: ({ name }, { tooClose }) => String(tooClose.some(([upper]) => upper === name)),
  };
  const rows = report.standings.map((standing) => Object.values(columns).map((read) => read(standing, report)));
  return csvOf([Object.keys(columns), ...rows]);
}
