/** Which requests a clock could be running against. */
import { connect, type Database } from "../../db/connection.ts";
import { readMatch, readPlayedWithPeople } from "../../db/match-reads.ts";
import { readPlayer } from "../../db/players.ts";
import { readEntered } from "../../db/tournament-reads.ts";
import { seatOf } from "../matches/access.ts";
import { derivedId } from "../secrets.ts";
import { ENTRIES_LISTED } from "../tournaments/entries.ts";
import type { ApiContext } from "./context.ts";

/** Making a move, and reading or waiting on a match. */
const PLAY = /^(?:POST \/api\/v1\/matches\/(\w+)\/moves|GET \/api\/v1\/matches\/(\w+)(?:\/live)?)$/;
/** Finding out that there is a move to make. */
const LOOK_OUT = /^GET \/api\/v1\/(?:me\/(?:turns|matches|live)|tournaments\/\w+(?:\/live)?)$/;
const MATCHES_READ = 20;

async function turnIn(db: Database, id: string, tokenHash: string): Promise<string | null> {
  const found = await readMatch(db, id, tokenHash);
  if (!found) return null;
  const { match, callerId } = found;
  if (match.secondsPerMove === null || match.status === "finished" || seatOf(match, callerId) === null) return null;
  return `${callerId} ${id} ${match.version}`;
}

async function turnAnywhere(db: Database, tokenHash: string): Promise<string | null> {
  const player = await readPlayer(db, tokenHash);
  if (!player) return null;
  const [matches, entries] = await Promise.all([
    readPlayedWithPeople(db, player.id, MATCHES_READ),
    readEntered(db, player.id, ENTRIES_LISTED),
  ]);
  const clocks = [
    ...matches.filter(({ deadline }) => deadline !== null).map(({ id, version }) => id + version),
    ...entries.flatMap(({ tournament: { id, status, stageCount }, entrant }) =>
      status !== "finished" && entrant?.status === "in" ? [id + stageCount] : [],
    ),
  ];
  return clocks.length > 0 ? derivedId(`${player.id} ${clocks}`) : null;
}

/** A name for the turn that this request plays or waits in, if a clock could run against its caller. */
export async function clockedTurn(c: ApiContext): Promise<string | null> {
  const [db, { tokenHash }, request] = [connect(c.env.DB), c.var, `${c.req.method} ${c.req.path}`];
  if (tokenHash === null) return null;
  const [, moved, read] = PLAY.exec(request) ?? [];
  const id = moved ?? read;
  const turn = id ? await turnIn(db, id, tokenHash) : LOOK_OUT.test(request) && (await turnAnywhere(db, tokenHash));
  return turn ? `${turn} ${c.req.method} ${c.req.query("after") !== undefined}` : null;
}
