/** The Worker's side of a match's channel. */
import type { Database } from "../../db/connection.ts";
import type { MatchRow } from "../../db/match-reads.ts";
import { markLive } from "../../db/match-writes.ts";
import { logFault } from "../log.ts";
import type { MatchAccess } from "../matches/access.ts";
import { loadMatch, type Notice, type Services } from "../matches/store.ts";

const WAIT_MILLISECONDS = 25_000;
/** Without the channel, a short wait keeps a client's loop from hammering the database. */
const BLIND_WAIT_MILLISECONDS = 3000;

function callChannel(channels: DurableObjectNamespace, id: string, init: RequestInit): Promise<Response> {
  return channels.get(channels.idFromName(id)).fetch(`https://channel/${id}`, init);
}

export async function announce(channels: DurableObjectNamespace, { id, version, deadline }: Notice): Promise<void> {
  const send = (): Promise<Response> =>
    callChannel(channels, id, { method: "POST", body: JSON.stringify({ id, version, deadline }) });
  try {
    await send().catch(send);
  } catch (error) {
    logFault("Announcing a change", error);
  }
}

/** A match against the computer announces nothing until someone first watches it. */
export async function openSocket(
  channels: DurableObjectNamespace,
  db: Database,
  match: MatchRow,
): Promise<WebSocket | null> {
  if (!match.live) await markLive(db, match.id);
  try {
    return (await callChannel(channels, match.id, { headers: { Upgrade: "websocket" } })).webSocket;
  } catch (error) {
    logFault("Opening a channel", error);
    return null;
  }
}

/** Returns when the match may have passed `after`. The timer is here, so that the Durable Object can hibernate. */
async function waitForChange(
  channels: DurableObjectNamespace,
  db: Database,
  match: MatchRow,
  after: number,
): Promise<void> {
  const socket = await openSocket(channels, db, match);
  const untilDeadline = (match.deadline ?? Number.POSITIVE_INFINITY) - Date.now() + 1;
  const wait = Math.min(socket ? WAIT_MILLISECONDS : BLIND_WAIT_MILLISECONDS, untilDeadline);
  let timer: ReturnType<typeof setTimeout> | undefined;
  await new Promise<void>((resolve) => {
    timer = setTimeout(resolve, wait);
    socket?.addEventListener("message", ({ data }) => JSON.parse(String(data)).version > after && resolve());
    socket?.addEventListener("close", () => resolve());
    socket?.addEventListener("error", () => resolve());
    socket?.accept();
  });
  clearTimeout(timer);
  if (socket?.readyState === WebSocket.OPEN) socket.close(1000);
}

/** The match once it is past the version `after`, or as it stands when the wait is up. */
export async function awaitVersion(
  channels: DurableObjectNamespace,
  services: Services,
  id: string,
  tokenHash: string | null,
  after: number | undefined,
): Promise<MatchAccess> {
  const access = await loadMatch(services, id, tokenHash);
  if (after === undefined || access.match.version > after) return access;
  await waitForChange(channels, services.db, access.match, after);
  return loadMatch(services, id, tokenHash);
}
