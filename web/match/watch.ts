const PING_MILLISECONDS = 20_000;
/** Each failure costs two requests, so a network that bars sockets must not be tried steadily. */
const MAX_PAUSE_MILLISECONDS = 300_000;

export interface Watcher {
  /** Reconnects at once if the socket is down, as after a phone wakes. */
  wake(): void;
  stop(): void;
}

/** Calls `wake` when the page is shown again, or gets its network back while shown. Gives the way to stop. */
export function onWaking(wake: () => void): () => void {
  const listening = new AbortController();
  for (const name of ["visibilitychange", "online"])
    addEventListener(name, () => document.hidden || wake(), { signal: listening.signal });
  return () => listening.abort();
}

/** Keeps a socket open to a match. It reports each version that it hears of, and null when the line drops. */
export function watchMatch(id: string, onNews: (version: number | null) => void): Watcher {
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
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/matches/${id}/live`);
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      heard = true;
      failures = 0;
      if (data !== "pong") onNews(JSON.parse(data).version);
    };
    after(PING_MILLISECONDS, ping);
  }

  const wake = (): void => {
    if (socket) return;
    failures = 0;
    connect();
  };

  connect();
  return { wake, stop };
}
