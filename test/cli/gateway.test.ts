import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { fetch as fetchWithSockets } from "miniflare";
import { afterAll, describe, expect, test } from "vitest";
import { caller, friends } from "../support/client.ts";
import { serve } from "../support/server.ts";

/** Only Linux has all of 127/8 on loopback. */
const HOST = "127.0.0.2";

describe.runIf(process.platform === "linux")(`a server on ${HOST}`, async () => {
  if (process.platform !== "linux") return;
  const first = await serve({ host: HOST });
  await first.stop();
  const server = await serve({ host: HOST, port: first.port, rateLimit: true });
  afterAll(() => server.stop());

  async function send(path, { body, ...options } = {}) {
    const [answer] = await once(request(server.url + path, { agent: false, ...options }).end(body), "response");
    return { status: answer.statusCode, text: await text(answer) };
  }

  test("prints the address that was asked for, and opens no other port but on loopback", () => {
    expect(server.url).toBe(`http://${HOST}:${first.port}`);
    const group = execFileSync("pgrep", ["-g", String(server.pid)], { encoding: "utf8" })
      .trim()
      .split("\n");
    // Each open file's target names a socket's inode, and state 0A is LISTEN.
    const files = group.flatMap((pid) => execFileSync("ls", ["-l", `/proc/${pid}/fd`], { encoding: "utf8" })).join();
    const listening = ["tcp", "tcp6"]
      .filter((table) => existsSync(`/proc/net/${table}`))
      .flatMap((table) => readFileSync(`/proc/net/${table}`, "utf8").split("\n"))
      .map((row) => row.trim().split(/\s+/))
      .filter((row) => row[3] === "0A" && files.includes(`socket:[${row[9]}]`))
      .map(([, address]) => address);
    const port = first.port.toString(16).toUpperCase().padStart(4, "0");
    expect(listening.filter((address) => !address.startsWith("0100007F:"))).toEqual([`0200007F:${port}`]);
  });

  test("carries WebSockets", async () => {
    const { host, match } = await friends(server.url, { game: "nim" });
    const live = `${server.url}/api/v1/matches/${match.id}/live`;
    const { webSocket } = await fetchWithSockets(live, { headers: { Upgrade: "websocket" } });
    const heard = [];
    webSocket.addEventListener("message", ({ data }) => heard.push(JSON.parse(data).version));
    webSocket.accept();
    await host.move(match, "1");
    await expect.poll(() => heard, { timeout: 60_000 }).toContain(match.version + 1);
    webSocket.close();
  });

  test("answers a request that offers HTTP/2, as Java's do", async () => {
    const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "" };
    const answer = await send("/api/v1/players", { method: "POST", headers, body: '{"name":"Duke"}' });
    expect([answer.status, JSON.parse(answer.text).player.name]).toEqual([201, "Duke"]);
  });

  test("takes no orders meant for miniflare", async () => {
    const headers = { "MF-Original-URL": `${server.url}/api/v1/games`, "MF-Route-Override": "nobody" };
    expect((await caller(server.url).get("/health", headers)).body).toEqual({ ok: true, name: "parlour" });
    expect((await send("/cdn-cgi/platform-proxy", { headers: { "MF-Op": "GET", Host: "localhost" } })).text).toBe(
      "Invalid proxy request",
    );
  });

  test("limits a caller by where it is, not by where it says that it is", async () => {
    const create = (localAddress, claimed) =>
      send("/api/v1/players", { method: "POST", localAddress, headers: { "CF-Connecting-IP": `192.0.2.${claimed}` } });
    let made = 0;
    while (made < 250 && (await create("127.0.0.3", made)).status === 201) made++;
    expect(made).toBeLessThan(250);
    expect((await create("127.0.0.4", made)).status).toBe(201);
  });
});
