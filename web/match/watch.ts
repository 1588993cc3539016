import { CHECK, type News, PUSH_PROTOCOL } from "../../core/contract/live.ts";
import { savedToken } from "../requests/session.ts";

const PING_MILLISECONDS = 20_000;
/** Each failure costs two requests, so a network that bars sockets must not be tried steadily. */
const MAX_PAUSE_MILLISECONDS = 300_000;

export interface Watcher {
  /** Reconnects at once if the socket is down, as after a phone wakes. */
  wake(): void;
  /** Asks the channel whether it has missed a change. False if there is no socket to ask by. */
  check(): boolean;
  stop(): void;
}

/** Calls `wake` when the page is shown again, or gets its network back while shown. Gives the way to stop. */
export function onWaking(wake: () => void): () => void {
  const listening = new AbortController();
  for (const name of ["visibilitychange", "online"])
    addEventListener(name, () => document.hidden || wake(), { signal: listening.signal });
  return () => listening.abort();
}

/** Keeps a socket open to a match, a tournament or "me". It reports what it hears, and null when the line drops. */
export function watch(path: string, onNews: (news: News | null) => void): Watcher {
  let socket: WebSocket | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let heard = false;

  const after = (milliseconds: number, then: () => void): void => {
    clearTimeout(timer);
    timer = setTimeout(then, milliseconds);
  };
  const stop = (): void => {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = null;
  };
  const drop = (): void => {
    stop();
    after(Math.min(500 * 2 ** failures++, MAX_PAUSE_MILLISECONDS), connect);
    onNews(null);
  };
  // A dead line can stay open for minutes. The runtime answers pings without waking the Durable Object.
  const ping = (): void => {
    if (!heard) return void drop();
    heard = false;
    socket?.send("ping");
    after(PING_MILLISECONDS, ping);
  };
  function connect(): void {
    heard = false;
    const token = savedToken();
    socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/v1/${path}/live`,
      token ? [PUSH_PROTOCOL, token] : PUSH_PROTOCOL,
    );
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      heard = true;
      failures = 0;
      if (data !== "pong") onNews(JSON.parse(data));
    };
    after(PING_MILLISECONDS, ping);
  }

  const wake = (): void => {
    if (socket) return;
    failures = 0;
    connect();
  };

  const check = (): boolean => {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(CHECK);
    return true;
  };

  connect();
  return { wake, check, stop };
}

/** As `watch`, and it reconnects when the page wakes. Gives the way to stop. */
export function keepWatch(path: string, onNews: (news: News | null) => void): () => void {
  const watcher = watch(path, onNews);
  const stopListening = onWaking(watcher.wake);
  return () => {
    stopListening();
    watcher.stop();
  };
}
