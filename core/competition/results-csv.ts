import type { Standing, Tournament } from "../contract/tournament.ts";
import { type Columns, csvOfColumns } from "../csv.ts";

/** Without it, Excel reads accents in the machine's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** It is made from what the caller is shown, so it holds references only for the organiser. */
export function resultsCsv({ standings, references }: Tournament): string {
  const columns: Columns<Standing> = {
    rank: ({ rank }) => rank,
    name: ({ name }) => name,
    ...(references && { reference: ({ playerId }) => references[playerId] }),
    bot: ({ bot }) => String(bot),
    status: ({ status }) => status,
    played: ({ played }) => played,
    wins: ({ wins }) => wins,
    draws: ({ draws }) => draws,
    losses: ({ losses }) => losses,
    byes: ({ byes }) => byes,
    points: ({ points }) => points,
    buchholz: ({ buchholz }) => buchholz,
    sonneborn_berger: ({ sonnebornBerger }) => sonnebornBerger,
  };
  return BYTE_ORDER_MARK + csvOfColumns(columns, standings);
}
