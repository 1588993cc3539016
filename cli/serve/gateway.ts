/** The one port that Parlour announces. Miniflare stays on loopback behind it, as its own ports trust every caller. */
import { once } from "node:events";
import { Agent, createServer, IncomingMessage, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { createProxyServer } from "httpxy";
import { CommandError } from "../command-error.ts";

/** Under the 5 s after which workerd closes an idle connection. */
const IDLE_MILLISECONDS = 3000;

export interface Gateway {
  port: number;
  /** Requests wait until this is called. */
  forwardTo(origin: string): void;
  close(): void;
}

/** Java's client offers "Upgrade: h2c" with ordinary requests, and Node would hand those over unread. */
class Request extends IncomingMessage {
  get upgrade(): boolean {
    return this.method === "GET" && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(_offered: boolean) {}
}

/** Miniflare obeys headers that begin with MF-, and the rate limits believe CF-Connecting-IP. */
function vouchFor({ headers, socket }: IncomingMessage): void {
  for (const name of Object.keys(headers)) if (/^(mf|cf)-/.test(name)) delete headers[name];
  headers["cf-connecting-ip"] = socket.remoteAddress;
}

async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    };
    throw new CommandError(
      causes[(error as NodeJS.ErrnoException).code ?? ""] ??
        `The host ${host} is not an address of this machine. Try --host 127.0.0.1, or 0.0.0.0 for every address.`,
    );
  }
}

export async function openGateway(host: string, port: number): Promise<Gateway> {
  let forwardTo!: Gateway["forwardTo"];
  const runtime = new Promise<string>((resolve) => (forwardTo = resolve));
  const proxy = createProxyServer();
  // An onward connection for each caller, so that one who makes workerd hang up disturbs nobody else.
  const agents = new Map<Socket, Agent>();

  const server = createServer({ IncomingMessage: Request }, async (request, response) => {
    vouchFor(request);
    const agent = agents.get(request.socket);
    await proxy.web(request, response, { target: await runtime, agent }).catch(() => response.destroy());
  });
  server.on("upgrade", async (request, socket, head) => {
    vouchFor(request);
    socket.on("error", () => socket.destroy());
    await proxy.ws(request, socket as Socket, { target: await runtime }, head).catch(() => socket.destroy());
  });
  server.on("connection", (socket) => {
    const agent = new Agent({ keepAlive: true, timeout: IDLE_MILLISECONDS });
    agents.set(socket, agent);
    socket.once("close", () => {
      agents.delete(socket);
      agent.destroy();
    });
  });
  await listen(server, host, port);

  const close = (): void => {
    server.close();
    for (const socket of agents.keys()) socket.destroy();
  };
  return { port: (server.address() as AddressInfo).port, forwardTo, close };
}
