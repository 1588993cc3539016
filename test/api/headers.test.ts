import { afterAll, expect, test } from "vitest";
import { serve } from "../support/server.ts";

const server = await serve();
afterAll(() => server.stop());

test.each(["/", "/m/anything", "/icon.svg", "/api/docs", "/api/v1/health", "/api/v1/me", "/api/nothing"])(
  "%s has the security headers",
  async (path) => {
    const headers = Object.fromEntries((await fetch(server.url + path)).headers);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|https?:|data:/);
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
    expect(headers).not.toHaveProperty("set-cookie");
  },
);

test("another origin may call the API, and read a refusal", async () => {
  const asked = await fetch(`${server.url}/api/v1/me`, { method: "OPTIONS" });
  expect(asked.status).toBe(204);
  expect(asked.headers.get("Access-Control-Allow-Headers")).toContain("Authorization");
  expect(asked.headers.get("Access-Control-Allow-Methods")).toContain("PATCH");
  const refused = await fetch(`${server.url}/api/v1/me`);
  expect(Object.fromEntries(refused.headers)).toMatchObject({
    "access-control-allow-origin": "*",
    "cache-control": "no-store",
    "www-authenticate": "Bearer",
  });
});
