import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * Stands on loopback in front of a test's own server. `meddle` is given each request, and `forward`, which sends it on.
 * It returns the answer to give, null to drop the connection, or nothing to let the request through.
 */
export async function proxyTo(target, meddle) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const body = await text(incoming);
    const { method, url, headers } = incoming;
    const request = { route: `${method} ${url.replace("/api/v1", "")}`, json: body && JSON.parse(body), headers };
    requests.push(request);
    const gone = new AbortController();
    outgoing.on("close", () => gone.abort());
    const forward = async () => {
      const passed = Object.entries(headers).filter(([name]) => /^(authorization|idempotency-key)$/.test(name));
      const response = await fetch(target + url, { method, headers: passed, body: body || null, signal: gone.signal });
      return { status: response.status, json: await response.json() };
    };
    try {
      const meddled = await meddle(request, forward);
      const answer = meddled === undefined ? await forward() : meddled;
      if (answer === null) outgoing.destroy();
      else {
        outgoing.writeHead(answer.status, { "Content-Type": "application/json", ...answer.headers });
        outgoing.end(answer.text ?? JSON.stringify(answer.json));
      }
    } catch {
      outgoing.destroy();
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    sent: (pattern) => requests.filter(({ route }) => pattern.test(route)),
    close: () => server.close().closeAllConnections(),
  };
}

/** Applies `fault` to the first request whose route matches. */
export function onceAt(pattern, fault) {
  let struck = false;
  return (request, forward) => {
    if (struck || !pattern.test(request.route)) return undefined;
    struck = true;
    return fault(forward, request);
  };
}

export const loseAnswer = (forward) => forward().then(() => null);

export const unavailable = (seconds = 1) => ({
  status: 503,
  headers: { "Retry-After": String(seconds) },
  json: { status: 503, title: "Unavailable", code: "unavailable", detail: "The database is busy." },
});
