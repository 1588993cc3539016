import { Agent, request } from "node:http";

const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** A light client, so that its own cost does not hide a difference between servers. It throws on any refusal. */
export function timedCall(url, method, token, body = undefined) {
  const text = body === undefined ? "" : JSON.stringify(body);
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  return new Promise((resolve, reject) => {
    const began = performance.now();
    request(url, { method, agent, headers }, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("end", () => {
        const milliseconds = performance.now() - began;
        const answer = Buffer.concat(chunks).toString();
        if (response.statusCode >= 300) reject(new Error(`${response.statusCode}: ${answer}`));
        else resolve({ milliseconds, body: JSON.parse(answer) });
      });
    })
      .on("error", reject)
      .end(text);
  });
}

export function closeConnections() {
  agent.destroy();
}
