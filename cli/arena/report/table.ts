/** The report for a terminal. */

import { wrapped } from "../../output.ts";
import type { Report, Standing } from "./build.ts";
import {
  ALL_CLEAR,
  closeRuns,
  columnsOf,
  crossColumns,
  incidentHeading,
  labelOf,
  methodOf,
  pointsText,
  retirementOf,
  summaryOf,
  TOO_CLOSE,
  titleOf,
} from "./wording.ts";

const STDERR_LINES = 6;
const LONGEST_LABEL = 28;

type Column = readonly string[];

function aligned(column: Column, pad: "padStart" | "padEnd" = "padStart"): string[] {
  const width = Math.max(...column.map((cell) => cell.length));
  return column.map((cell) => cell[pad](width));
}

function sideBySide(columns: readonly Column[], gap: string): string[] {
  return (columns[0] ?? []).map((_, row) => columns.map((column) => column[row]).join(gap));
}

function standingsTable(report: Report): string {
  const { standings } = report;
  const columns = [
    aligned(["#", ...standings.map(({ rank }) => String(rank))]),
    aligned(["Entrant", ...standings.map(labelOf)], "padEnd"),
    ...columnsOf(report).map(({ heading, cell }) => aligned([heading, ...standings.map(cell)])),
  ];
  return sideBySide(columns, "  ").join("\n");
}

/** In as many blocks as the width calls for. */
function crossTable(report: Report, width: number): string[] {
  const { standings, crossTable: cells = [] } = report;
  const labels = standings.map(
    ({ name }, at) => `${String(at + 1).padStart(2)} ${[...name].slice(0, LONGEST_LABEL).join("")}`,
  );
  const names = aligned(["", ...labels], "padEnd");
  const blocks: string[][] = [];
  for (const at of crossColumns(report)) {
    const column = aligned([` ${at + 1}`, ...cells.map((row) => (row[at] ? pointsText(row[at].points) : "-"))]);
    const last = blocks.at(-1);
    const widened = last && sideBySide([last, column], " ");
    if (widened && (widened[0]?.length ?? 0) < width) blocks[blocks.length - 1] = widened;
    else blocks.push(sideBySide([names, column], " "));
  }
  return blocks.map((block, at) =>
    (at === 0 ? ["Points that each row took from each column:", ...block] : block).join("\n"),
  );
}

function faultsOf(standing: Standing): string {
  const incidents = standing.incidents.flatMap((incident) => [
    wrapped(`  ${incidentHeading(incident)}.\n    ${incident.text}\n    ${incident.wanted}`),
    ...(incident.stderr ? incident.stderr.split("\n").slice(-STDERR_LINES) : []).map((line) => `    | ${line}`),
  ]);
  const retirement = standing.unplayed > 0 ? [wrapped(`  ${retirementOf(standing)}`)] : [];
  return [`Faults of ${standing.name}`, ...incidents, ...retirement].join("\n");
}

function gapsOf(report: Report): string[] {
  const runs = closeRuns(report).map((run) => `  ${run.join(" ~ ")}`);
  if (report.standings.length < 2) return [];
  return [wrapped(runs.length > 0 ? [`Too close to call. ${TOO_CLOSE}`, ...runs].join("\n") : ALL_CLEAR)];
}

/** The standings come after the long parts, so that they are still on the screen. */
export function tableOf(report: Report): string {
  const width = process.stdout.isTTY ? process.stdout.columns || 80 : Number.POSITIVE_INFINITY;
  const { name, terms } = titleOf(report);
  const parts = [
    ...report.standings.filter(({ incidents }) => incidents.length > 0).map(faultsOf),
    ...(report.crossTable ? crossTable(report, width) : []),
    wrapped(`${terms ? `${name}: ${terms}` : name}\n${summaryOf(report)}`),
    standingsTable(report),
    wrapped(methodOf(report)),
    ...gapsOf(report),
  ];
  return `${parts.join("\n\n")}\n`;
}
