/** Holding a request until something happens. The timer is in the Worker, so that the Durable Object can hibernate. */

const WAIT_MILLISECONDS = 25_000;
/** Without the channel, a short wait keeps a client's loop from hammering the database. */
const BLIND_WAIT_MILLISECONDS = 3000;

export interface Watch<Seen> {
  open(seen: Seen): Promise<WebSocket | null>;
  look(): Promise<Seen>;
  /** How often it may look, within the 50 queries of a request. */
  looks: number;
  isDone(seen: Seen): boolean;
  /** It looks again on hearing of a later version, or at the deadline. */
  markOf(seen: Seen): { version: number; deadline: number | null };
}

/** What is seen once it is done, or when the wait is up. */
export async function waitFor<Seen>(first: Seen, watch: Watch<Seen>): Promise<Seen> {
  if (watch.isDone(first)) return first;
  const socket = await watch.open(first);
  let until = Date.now() + (socket ? WAIT_MILLISECONDS : BLIND_WAIT_MILLISECONDS);
  let [seen, heard] = [first, 0];
  let stir = (): void => {};
  socket?.addEventListener("message", ({ data }) => {
    heard = Math.max(heard, JSON.parse(String(data)).version ?? Number.POSITIVE_INFINITY);
    stir();
  });
  for (const end of ["close", "error"] as const) {
    socket?.addEventListener(end, () => {
      until = 0;
      stir();
    });
  }
  socket?.accept();
  try {
    for (let looks = 1; ; looks++) {
      const { version, deadline } = watch.markOf(seen);
      let timer: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((resolve) => {
        timer = setTimeout(resolve, Math.min(until, (deadline ?? until) + 1) - Date.now());
        stir = (): void => void ((heard > version || until === 0) && resolve());
        stir();
      });
      clearTimeout(timer);
      heard = 0;
      seen = await watch.look();
      if (watch.isDone(seen) || Date.now() >= until || looks === watch.looks) return seen;
    }
  } finally {
    if (socket?.readyState === WebSocket.OPEN) socket.close(1000);
  }
}
