import { CHECK, type News } from "../../core/contract/live.ts";
import type { Bindings } from "../bindings.ts";
import { logFault } from "../log.ts";
import type { Services } from "../services.ts";
import { type Subscription, servicesFor } from "./tell.ts";

/** Messages in are counted against the day's requests. A few are let go between one change and the next. */
const STRAY_MESSAGES = 10;

/** What is kept with each socket. */
export interface Listener extends Subscription {
  /** The version that it was last told. */
  told?: number;
  /** The tournament's round at that time. */
  round?: number;
  heard?: number;
}

export function listenerOf(socket: WebSocket): Listener {
  return socket.deserializeAttachment();
}

export function send(socket: WebSocket, news: Partial<News>): void {
  socket.serializeAttachment({ ...listenerOf(socket), told: news.version, round: news.tournament?.round, heard: 0 });
  try {
    socket.send(JSON.stringify(news));
  } catch {
    // It closed meanwhile, and its client will be told on reconnecting.
  }
}

/** A Durable Object that holds sockets. It keeps no state of a game and sets no timer, so it hibernates between changes. */
export abstract class Channel<Message> implements DurableObject {
  protected readonly services: Services;

  constructor(
    protected readonly state: DurableObjectState,
    bindings: Bindings,
  ) {
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    this.services = servicesFor(bindings, state);
  }

  /** Acts on a message from a Worker. */
  protected abstract hear(message: Message): Promise<void>;

  /** Brings a socket up to date. */
  protected abstract greet(id: string, socket: WebSocket): Promise<void>;

  async fetch(request: Request): Promise<Response> {
    if (request.method === "POST") {
      await this.hear((await request.json()) as Message);
      return new Response(null, { status: 204 });
    }
    const subscription: Subscription = JSON.parse(request.headers.get("Subscription") as string);
    const { 0: client, 1: server } = new WebSocketPair();
    this.state.acceptWebSocket(server, [subscription.id]);
    server.serializeAttachment(subscription);
    // After accepting, so that no change can fall between the two.
    await this.greetOrClose(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  /** The runtime answers "ping" itself, so this hears only the rest. */
  async webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    const listener = listenerOf(socket);
    const heard = (listener.heard ?? 0) + 1;
    socket.serializeAttachment({ ...listener, heard });
    if (heard === STRAY_MESSAGES) socket.close(1008, 'Send only "ping". Moves go by HTTP.');
    else if (heard < STRAY_MESSAGES && message === CHECK && listener.told !== undefined)
      await this.greetOrClose(socket);
  }

  webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  /** Those that were last told another version. */
  protected behind(version: number): WebSocket[] {
    return this.state.getWebSockets().filter((socket) => listenerOf(socket).told !== version);
  }

  private async greetOrClose(socket: WebSocket): Promise<void> {
    try {
      await this.greet(listenerOf(socket).id, socket);
    } catch (error) {
      logFault("Opening a socket", error);
      socket.close(1013, "Try again shortly.");
    }
  }
}
