import {
  button,
  changing,
  expect,
  link,
  loseAnswer,
  matchIn,
  openMatch,
  signIn,
  take,
  test,
} from "../support/browser.ts";
import { newPlayer } from "../support/client.ts";

const refuse = (status, code) => (route) =>
  route.fulfill({
    status,
    headers: { "Retry-After": "1" },
    contentType: "application/problem+json",
    json: { status, code, title: code, detail: "Try again in a second." },
  });

test("a roll whose answer is lost or refused is sent again unchanged, and played once", async ({ page, server }) => {
  await openMatch(page, server, { game: "craps", options: { games: 100 } });
  const faults = [
    [loseAnswer, "Connection lost"],
    [refuse(503, "unavailable"), "The server is busy"],
    [refuse(429, "rate_limited"), "The server is busy"],
    [(route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }), "Connection lost"],
  ];
  for (const [played, [fail, words]] of faults.entries()) {
    const attempts = [];
    await page.route("**/moves", (route) => attempts.push(route) === 1 && fail(route), { times: 2 });
    await changing(page, async () => {
      await button(page, "Roll").click();
      await expect(page.getByRole("status").first()).toHaveText(`${words}. Trying again…`);
      await expect.poll(() => attempts.length).toBe(2);
      await attempts[1].continue();
    });
    expect(attempts[1].request().postData()).toBe(attempts[0].request().postData());
    await expect(page.locator(".connection")).toHaveCount(0);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect((await matchIn(page)).plies).toBe(played + 1);
  }

  await page.route("**/resign", loseAnswer, { times: 1 });
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(page.locator(".finale")).toContainText("You resigned.");

  await page.route("**/matches", refuse(503, "unavailable"));
  await button(page, "Play again").click();
  await expect(page.locator(".finale").getByRole("alert")).toHaveText("Try again in a second.");
  await link(page, "Replay").click();
  await button(page, "Verify").click();
  await expect(page.locator(".proof h2")).toHaveText("The record checks out");
  await expect(page.locator(".proof")).toContainText("Every roll used the fresh seed that this browser sent");
});

test("a spent allowance is told with its end, and not tried again and again", async ({ page, server }) => {
  await openMatch(page, server, { game: "nim" });
  const detail = "This site has used today's writes.";
  for (const [answer, words] of [
    [{ status: 429, body: "<h1>Error 1027</h1>" }, /free allowance of requests. It is back at 00:00 UTC/],
    [{ status: 503, headers: { "Retry-After": "7200" }, json: { code: "unavailable", detail } }, detail],
  ]) {
    let attempts = 0;
    await page.clock.setFixedTime("2027-01-01T12:00Z");
    await page.route("**/moves", (route) => ++attempts && route.fulfill(answer));
    await take(page, 1).press("Enter");
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.locator(".connection")).toHaveCount(0);
    expect(attempts).toBe(1);
  }
});

test("a second tab follows a match against the computer, and a page that is behind plays nothing", async ({
  page,
  server,
}) => {
  const { player, match } = await openMatch(page, server, { game: "nim" });
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await changing(tab, () => take(page, 1).click());
  await tab.close();

  const { view, plies } = await player.move(match, "2");
  await take(page, 3).click();
  await expect(page.getByRole("alert")).toHaveText("The match had moved on, so that move was not played.");
  await expect(page.locator(".match")).toContainText(`${view.piles[0]} balls`);
  expect((await player.read(match)).plies).toBe(plies);
});

test.describe("a page left open does not poll", () => {
  const STEP = 10_000;

  /** How many requests and sockets the page opens in the second half of half an hour. */
  async function idleCalls(page, path) {
    await page.clock.install();
    await page.addInitScript(() => {
      Object.assign(window, { calls: 0, unanswered: new Set() });
      const realFetch = window.fetch;
      window.fetch = async (...request) => {
        calls++;
        unanswered.add(request);
        const response = await realFetch(...request);
        await response.clone().text();
        unanswered.delete(request);
        return response;
      };
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(url);
          calls++;
          unanswered.add(this);
          for (const name of ["message", "close"]) this.addEventListener(name, () => unanswered.delete(this));
        }
        send(text) {
          unanswered.add(this);
          super.send(text);
        }
      };
    });
    await page.goto(path);
    await expect(page).toHaveTitle(/turn/);
    const quarterOfAnHour = async () => {
      for (let passed = 0; passed < 900_000; passed += STEP) {
        await expect.poll(() => page.evaluate(() => unanswered.size), { intervals: [10] }).toBe(0);
        await page.clock.fastForward(STEP);
      }
      return page.evaluate(() => calls);
    };
    const first = await quarterOfAnHour();
    return (await quarterOfAnHour()) - first;
  }

  async function waitingForAda(page, server) {
    const ada = await newPlayer(server.url);
    const ben = await signIn(page, server);
    return `/m/${(await ben.join(await ada.start({ game: "nim", opponent: "friend" }))).id}`;
  }

  test("against the computer", async ({ page, server }) => {
    const { id } = await (await signIn(page, server)).start({ game: "nim" });
    await idleCalls(page, `/m/${id}`);
    // The match, and the list of those that may need the player.
    expect(await page.evaluate(() => calls)).toBe(2);
  });

  test("waiting for a friend's move", async ({ page, server }) => {
    expect(await idleCalls(page, await waitingForAda(page, server))).toBeLessThanOrEqual(4);
  });

  test("on a network that bars sockets", async ({ page, server }) => {
    const path = await waitingForAda(page, server);
    await page.routeWebSocket(/live/, (socket) => socket.close());
    expect(await idleCalls(page, path)).toBeLessThanOrEqual(12);
  });
});
