import { on } from "node:events";
import { fetch } from "miniflare";

/** Opens one of the API's WebSockets. `next` gives its messages in order, passing over any before `version`. */
export async function listen(url, path, protocols = []) {
  const wishes = protocols.length > 0 && { "Sec-WebSocket-Protocol": protocols.join(", ") };
  const { status, webSocket } = await fetch(`${url}/api/v1${path}`, { headers: { Upgrade: "websocket", ...wishes } });
  if (!webSocket) return { status };
  const messages = on(webSocket, "message");
  webSocket.accept();
  return {
    status,
    async next(version = 0) {
      const news = JSON.parse((await messages.next()).value[0].data);
      return news.version < version ? this.next(version) : news;
    },
    close: () => webSocket.close(1000),
  };
}
