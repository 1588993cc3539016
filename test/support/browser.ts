import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { newPlayer } from "./client.ts";
import { serve } from "./server.ts";

export { expect };
export const PHONE = { width: 360, height: 740 };

/** Each worker has a server. A test fails if its page throws, or breaks the security policy. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 240_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Makes the page a new player, and returns that player's API client. */
export async function signIn(page, server, name = undefined) {
  const player = await newPlayer(server.url, name);
  await page.goto(`${server.url}/reference.css`);
  await page.evaluate((token) => localStorage.setItem("parlour.token", JSON.stringify(token)), player.token);
  return player;
}

/** Starts a match through the API and opens it. */
export async function openMatch(page, server, request) {
  const player = await signIn(page, server);
  const match = await player.start(request);
  await page.goto(`${server.url}/m/${match.id}`);
  await expect(page.locator(".match")).toBeVisible();
  return { player, match };
}

/** Runs axe at WCAG 2.2 AA in both themes, and checks that nothing sticks out sideways. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
    expect(
      violations.map(
        ({ id, nodes }) => `${colorScheme} ${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`,
      ),
    ).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
