import { connect } from "../../db/connection.ts";
import { readMatch } from "../../db/match-reads.ts";
import type { Bindings } from "../bindings.ts";
import { logFault } from "../log.ts";
import { loadMatch, type Notice } from "../matches/store.ts";
import { Problem } from "../problem.ts";

/** Each pause is three times the last, so it gives up after about an hour. Any request settles the clock too. */
const FIRST_RETRY_MILLISECONDS = 10_000;
const ALARM_RETRIES = 6;
/** Messages in are counted against the day's requests. A few are let go, for clients with a greeting of their own. */
const STRAY_MESSAGES = 10;

/**
 * One for each watched match. It tells sockets that the version changed, and wakes when the clock runs out. It keeps no
 * state of the match and sets no timer, so it hibernates between moves.
 */
export class MatchChannel implements DurableObject {
  constructor(
    private readonly state: DurableObjectState,
    private readonly bindings: Bindings,
  ) {
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  async fetch(request: Request): Promise<Response> {
    if (request.method === "POST") {
      await this.announce((await request.json()) as Notice);
      return new Response(null, { status: 204 });
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.state.acceptWebSocket(server);
    // Read after accepting, so that no change can fall between the two.
    try {
      const found = await readMatch(connect(this.bindings.DB), new URL(request.url).pathname.slice(1));
      if (found) await this.announce(found.match, [server]);
    } catch (error) {
      logFault("Opening a socket", error);
      server.close(1013, "Try again shortly.");
    }
    return new Response(null, { status: 101, webSocket: client });
  }

  async alarm(): Promise<void> {
    const id = await this.state.storage.get<string>("id");
    if (id === undefined) return;
    try {
      // Reading a match settles its clock.
      const { match } = await loadMatch({ db: connect(this.bindings.DB), now: Date.now, announce: () => {} }, id, null);
      if (match.deadline !== null) {
        await this.state.storage.delete("failures");
        return await this.state.storage.setAlarm(match.deadline);
      }
      await this.announce(match);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "not_found")) {
        logFault("Settling a clock", error);
        const failures = (await this.state.storage.get<number>("failures")) ?? 0;
        if (failures < ALARM_RETRIES) {
          await this.state.storage.put("failures", failures + 1);
          return this.state.storage.setAlarm(Date.now() + FIRST_RETRY_MILLISECONDS * 3 ** failures);
        }
      }
    }
    await this.state.storage.deleteAll();
  }

  /** The runtime answers "ping" itself, so this hears only the rest. */
  webSocketMessage(socket: WebSocket): void {
    const heard: number = (socket.deserializeAttachment() ?? 0) + 1;
    socket.serializeAttachment(heard);
    if (heard === STRAY_MESSAGES) socket.close(1008, 'Send only "ping". Moves go by HTTP.');
  }

  webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  private async announce(
    { id, version, deadline }: Notice,
    sockets: WebSocket[] = this.state.getWebSockets(),
  ): Promise<void> {
    for (const socket of sockets) {
      try {
        socket.send(JSON.stringify({ version }));
      } catch {
        // It closed meanwhile, and its client will refetch on reconnecting.
      }
    }
    // Deadlines only grow, and an early alarm sets the next, so most moves write nothing here.
    if (deadline !== null && (await this.state.storage.getAlarm()) === null) {
      await this.state.storage.put("id", id);
      await this.state.storage.setAlarm(deadline);
    }
  }
}
