/** One match played to the limit. Its last moves take turns with a new match's first, so both meet the same noise. */
import { MAX_PLIES } from "../../../core/match/ending.ts";
import { checkRecord } from "../../../core/match/read-record.ts";
import { newPlayer } from "../../support/client.ts";
import { serveProbed } from "../../support/probed-server.ts";
import { timedCall } from "../server/http.ts";
import { miss, percentile, round } from "../support/figures.ts";

const COMPARED = 500;
const ROW_LIMIT = 2_000_000;

export async function reportLongMatch() {
  const server = await serveProbed();
  await server.plan({ metered: false });
  const player = await newPlayer(server.url);
  const [long, fresh] = await Promise.all(
    [1, 2].map(() => player.start({ game: "craps-table", options: { bankroll: 100_000 } })),
  );
  const move = async ({ id }, ply) => {
    const body = { move: "bet field 5; roll", version: ply + 1, clientSeed: String(ply).padStart(24, "0") };
    return (await timedCall(`${server.url}/api/v1/matches/${id}/moves`, "POST", player.token, body)).milliseconds;
  };

  const { written } = await server.meter(async () => {
    for (let ply = 0; ply < MAX_PLIES - COMPARED; ply++) await move(long, ply);
  });
  const [first, last] = [[], []];
  for (let ply = 0; ply < COMPARED; ply++) {
    first.push(await move(fresh, ply));
    last.push(await move(long, MAX_PLIES - COMPARED + ply));
  }

  const largest =
    "select max(length(log)) from (select log from log_pages union all select log || state || events from matches)";
  const [[rowBytes]] = await server.db.prepare(largest).raw();
  const record = await player.record(long);
  console.log("A match of 10,000 moves:", {
    [`median ms, first and last ${COMPARED}`]: [first, last].map((times) => round(percentile(times, 0.5), 1)),
    "rows written a move": round(written / (MAX_PLIES - COMPARED), 3),
    "largest row, bytes": rowBytes,
    "record, bytes": JSON.stringify(record).length,
    ending: record.result.reason,
  });
  if (rowBytes > ROW_LIMIT) miss("a row is over D1's limit");
  if (record.moves.length !== MAX_PLIES || checkRecord(record).failure !== null) miss("the record is not whole");
  await server.stop();
}
