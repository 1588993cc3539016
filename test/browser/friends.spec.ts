import {
  afterAMoment,
  button,
  changing,
  expect,
  expectAccessible,
  matchIn,
  PHONE,
  seatFriends,
  signIn,
  status,
  take,
  test,
  tokenIn,
} from "../support/browser.ts";
import { caller, newPlayer, ok } from "../support/client.ts";
import { serve } from "../support/server.ts";

const balls = (page, count) => expect(page.locator(".match")).toContainText(`${count} balls`);

/** Holds a request of each page until all of them have made it. */
async function together(pages, pattern, act) {
  const held = [];
  for (const page of pages) await page.route(pattern, (route) => held.push(route), { times: 1 });
  for (const page of pages) await act(page);
  await expect.poll(() => held.length).toBe(pages.length);
  await Promise.all(held.map((route) => route.continue()));
}

/** Without its long timers, a page can learn of a change only from its socket or by waking. */
const withoutRechecks = (page) =>
  page.addInitScript(() => {
    const later = window.setTimeout;
    window.setTimeout = (then, pause) => (pause >= 8000 && !window.longTimersRun ? 0 : later(then, pause));
  });

test("two race for an invitation; the winner plays it out and has a rematch, and the other watches", async ({
  page: host,
  stranger,
}) => {
  const guests = [await stranger({ viewport: PHONE }), await stranger({ viewport: PHONE })];
  for (const page of [host, ...guests]) await withoutRechecks(page);
  await host.goto("/");
  await button(host, "Invite a friend to Nim").click();
  const address = await host.getByLabel("Invitation link").inputValue();
  await expect(host).toHaveURL(address);
  await button(host, "Copy").click();
  await expect(button(host, "Copied")).toBeVisible();
  await expectAccessible(host);

  // Neither a preview nor opening the link takes the seat, or even makes a player.
  expect(await (await fetch(address)).text()).toContain("og:title");
  await guests[0].goto(address);
  await guests[1].goto(`${address}.`);
  for (const guest of guests) await expect(button(guest, "Accept and play")).toBeInViewport({ ratio: 1 });
  await expectAccessible(guests[0]);
  expect(await tokenIn(guests[0])).toBeNull();
  expect((await matchIn(host)).status).toBe("waiting");

  await together(guests, "**/join", (guest) => button(guest, "Accept and play").click());
  await expect(host).toHaveTitle("Your turn · Nim · Parlour");
  await expect(host).toHaveURL(address.split("#")[0]);
  await expect(host.getByRole("main")).toBeFocused();
  const seats = await Promise.all(guests.map(async (guest) => (await matchIn(guest)).seat));
  expect(seats.toSorted()).toEqual([1, null]);
  const [friend, watcher] = seats[0] === 1 ? guests : guests.toReversed();
  await expect(watcher.getByRole("alert")).toHaveText("Someone else has taken the seat. You can watch the match.");
  await expect(friend).toHaveTitle("Their turn · Nim · Parlour");
  await expect(friend.getByRole("main")).toBeFocused();
  await expect(friend.getByRole("alert")).toHaveCount(0);
  await expect(button(host, "Hint")).toHaveCount(0);
  await expect(button(watcher, "Resign")).toHaveCount(0);

  for (const [turn, left] of [17, 13, 9, 5].entries()) {
    const [mover, other] = turn % 2 === 0 ? [host, friend] : [friend, host];
    // By key, as a turn can come round again so soon that a tap would be half of a double one.
    await take(mover, 4).press("Enter");
    for (const page of [other, watcher]) await balls(page, left);
    await expect(other).toHaveTitle(/^Your turn/);
    await expect(mover).toHaveTitle(/^Their turn/);
  }
  await take(host, 1).click();
  await take(friend, 4).click();
  await expect(friend.locator(".finale h2")).toHaveText("Victory");
  await expect(host.locator(".finale h2")).toHaveText("Not this time");
  await expect(watcher.locator(".finale h2")).toHaveText("Match over");
  await expectAccessible(friend);

  await button(host, "Rematch").click();
  await expect(host.locator(".match")).toContainText("You offered a rematch.");
  await expect(friend).toHaveTitle(/^Rematch offered/);
  await button(friend, "Accept rematch").click();
  await expect(status(friend)).toHaveText("Your turn");
  await expect(status(host)).toHaveText("Their turn");
  expect(friend.url()).toBe(host.url());
  expect((await matchIn(friend)).seat).toBe(0);

  await button(friend, "Resign").click();
  await button(friend, "Yes, resign").click();
  await expect(host.locator(".finale")).toContainText("Guest resigned. You have won!");
  const second = host.url();
  await together([host, friend], "**/rematch", (page) => button(page, "Rematch").click());
  await expect(status(host)).toHaveText("Your turn");
  await expect(status(friend)).toHaveText("Their turn");
  expect(friend.url()).toBe(host.url());
  expect(host.url()).not.toBe(second);
});

test("fleets sent at the same moment both go in, and nobody else sees them until the end", async ({
  page: host,
  server,
  stranger,
}) => {
  const [friend, watcher] = [await stranger({ viewport: PHONE }), await stranger()];
  const ships = (page) =>
    page.locator(".bs-ship").evaluateAll((all) => all.map((ship) => ship.ariaLabel.split(", ")[2]));
  await host.goto("/");
  await button(host, "Invite a friend to Battleship").click();
  await button(host, "Shuffle").click();
  await expect(button(host, "Start battle")).toBeDisabled();
  const arranged = await ships(host);
  await friend.goto(await host.getByLabel("Invitation link").inputValue());
  await button(friend, "Accept and play").click();
  await expect(button(host, "Start battle")).toBeEnabled();
  await expect(button(friend, "Start battle")).toBeEnabled();
  const fleets = [await ships(host), await ships(friend)];
  expect(fleets[0]).toEqual(arranged);

  const overheard = [];
  watcher.on("response", (response) => response.url().includes("/api/") && overheard.push(response.json()));
  watcher.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => payload !== "pong" && overheard.push(JSON.parse(payload).match)),
  );
  await watcher.goto(host.url());
  await expect(status(watcher)).toHaveText("Both to move");
  await together([host, friend], "**/moves", (page) => button(page, "Start battle").click());
  await expect(host.locator('[data-cell="A1"]')).toBeEnabled();
  await expect(status(friend)).toHaveText("Their turn");
  await expect(friend.locator('[data-cell="A1"]')).toBeDisabled();
  for (const page of [host, friend]) await expect(page.locator(".bs-fault")).toHaveCount(0);

  const stern = fleets[1][0].split(" ")[0];
  await button(host, stern).click();
  await expect(friend.locator(".bs-minor .bs-latest")).toHaveText(`${stern}: hit`);
  await expect(watcher.locator(".bs-latest").last()).toHaveText(`${stern}: hit`);
  await expect(watcher.locator(".bs-water .bs-hull")).toHaveCount(0);
  await expect(host.locator(".bs-major .bs-water .bs-hull")).toHaveCount(0);
  const views = (await Promise.all(overheard)).map(({ view }) => view);
  expect(views.length).toBeGreaterThan(1);
  for (const { fleets: shown, own, target } of views) {
    expect(shown).toEqual([null, null]);
    expect([...own, ...target].join("")).not.toContain("*");
  }
  await expectAccessible(watcher);

  await button(friend, "Resign").click();
  await button(friend, "Yes, resign").click();
  await expect(watcher.locator(".bs-water .bs-hull")).toHaveCount(10);
  const { moves } = await ok(caller(server.url).get(`/matches/${(await matchIn(host)).id}/record`));
  for (const seat of [0, 1])
    expect(moves.find((move) => move.seat === seat).move).toBe(`place ${fleets[seat].join(", ")}`);
});

test("a match survives a reload, a second tab, a sleeping phone and a server restart", async ({
  page: ada,
  stranger,
}) => {
  let server = await serve();
  try {
    const ben = await stranger({ viewport: PHONE });
    let asleep = false;
    const heard = [];
    await withoutRechecks(ben);
    await withoutRechecks(ada);
    await ben.routeWebSocket(/live/, (socket) =>
      socket.connectToServer().onMessage((news) => asleep || (heard.push(news) && socket.send(news))),
    );
    const { ben: bensBot, match } = await seatFriends(server, [ada, ben], { game: "nim" });

    await take(ada, 1).click();
    await ben.reload();
    await balls(ben, 20);
    const tab = await ada.context().newPage();
    await tab.goto(ada.url());
    await take(ben, 1).click();
    await take(tab, 1).click();
    await balls(ada, 18);
    await tab.close();

    await bensBot.move(match, "1");
    await balls(ben, 17);
    asleep = true;
    await take(ada, 1).click();
    await balls(ada, 16);
    await balls(ben, 17);
    await ben.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await balls(ben, 16);
    asleep = false;

    for (const page of [ada, ben]) await page.evaluate(() => (window.longTimersRun = true));
    await server.stop("SIGKILL");
    await expect(ada.locator(".connection")).toHaveText("Connection lost. Trying again…");
    await take(ben, 2).click();
    await expect(ben.locator(".connection")).toBeVisible();
    await expectAccessible(ben);
    server = await serve({ data: server.data, port: server.port });
    await balls(ada, 14);
    await take(ada, 3).click();
    await balls(ben, 11);
    for (const page of [ada, ben]) await expect(page.locator(".connection")).toHaveCount(0);
    const { plies, version } = await matchIn(ada);
    expect(plies).toBe(7);
    await expect.poll(() => heard.findLast((news) => news !== "pong")).toContain(`"version":${version},`);
  } finally {
    await server.stop();
  }
});

test("a lost notification strands nobody", async ({ page, server }) => {
  await page.routeWebSocket(/live/, () => {});
  await page.clock.install();
  const ada = await newPlayer(server.url, "Ada");
  const ben = await signIn(page, server, "Ben");
  const match = await ben.join(await ada.start({ game: "nim", opponent: "friend" }));
  await page.goto(`/m/${match.id}`);
  await expect(page).toHaveTitle(/^Their turn/);
  await ada.move(match, "3");
  await page.clock.fastForward(8000);
  await balls(page, 18);

  // On his own turn the page does not check, so he finds out when he moves.
  await ada.resign(match);
  await take(page, 1).click();
  await expect(page.locator(".finale")).toContainText("Ada resigned. You have won!");
});

test("the clock is shown, and ends the match of a player who has gone", async ({ page, server, stranger }) => {
  const friend = await stranger();
  await page.goto("/new/nim");
  await page.getByLabel("A friend").check();
  await page.getByLabel("1 day").check();
  await button(page, "Get an invitation link").click();
  await friend.goto(await page.getByLabel("Invitation link").inputValue());
  await expect(friend.locator(".invitation")).toContainText("Each move has a limit of 1 day.");
  await button(friend, "Accept and play").click();
  await expect(page.getByRole("timer")).toHaveText(/^23 h 5\d min$/);

  const gone = await newPlayer(server.url, "Ada");
  const { id, invite } = await gone.start({ game: "nim", opponent: "friend", secondsPerMove: 2 });
  await friend.goto(`/m/${id}#invite=${invite}`);
  await button(friend, "Accept and play").click();
  await expect(friend.locator(".finale")).toContainText("Ada ran out of time. You have won!");
  expect((await gone.record({ id })).result).toMatchObject({ winner: 1, reason: "timeout" });
});

test("a wrong, missing or withdrawn invitation is explained, and a withdrawn rematch can be offered again", async ({
  page,
  server,
  stranger,
}) => {
  const friend = await stranger();
  await page.goto("/");
  await button(page, "Invite a friend to Nim").click();
  const address = await page.getByLabel("Invitation link").inputValue();
  await friend.goto(address.split("#")[0]);
  await expect(friend.locator(".match")).toContainText("The free seat is for whoever has the invitation.");
  // This adds only the part after "#", which loads nothing.
  await friend.goto(address.slice(0, -3));
  await button(friend, "Accept and play").click();
  await expect(friend.getByRole("alert")).toContainText("Ask for the whole link again.");
  await button(page, "Withdraw").click();
  await button(page, "Yes, withdraw").click();
  await expect(friend.locator(".finale")).toContainText("withdrew the invitation");
  await expect(button(friend, "Accept and play")).toHaveCount(0);
  await button(page, "Play again").click();
  await expect(page.getByLabel("Invitation link")).not.toHaveValue(address);

  const { ben, match } = await seatFriends(server, [page, friend], { game: "nim" });
  await ben.resign(match);
  await button(page, "Rematch").click();
  await button(page, "Withdraw").click();
  await button(page, "Yes, withdraw").click();
  await expect(page.locator(".finale h2")).toHaveText("Not played");
  await expect(button(friend, "Accept rematch")).toHaveCount(0);
  await button(friend, "Rematch").click();
  await expect(friend.locator(".match")).toContainText("You offered a rematch.");
  await button(page, "Rematch").click();
  await expect(status(friend)).toHaveText("Your turn");
  await expect(page).toHaveURL(friend.url());
});

test("Battleship between two pages costs at most 1.15 requests a move, and an idle page none", async ({
  page,
  server,
  stranger,
}) => {
  const pages = [page, await stranger()];
  let requests = 0;
  for (const each of pages) {
    await each.clock.install();
    each.on("request", (request) => request.url().includes("/api/") && requests++);
    each.on("websocket", () => requests++);
  }
  const { ada, ben, match } = await seatFriends(server, pages, {
    game: "battleship",
    options: { rows: 7, columns: 7, ships: 1 },
  });
  for (const player of [ada, ben]) await player.move(match, "place G1 across");
  await expect(page).toHaveTitle(/^Your turn/);
  await afterAMoment(page);
  const before = requests;
  // Past the first few rechecks, each of which goes by the socket.
  for (let pause = 0; pause < 3; pause++) {
    for (const each of pages) await each.clock.runFor(15_000);
    await afterAMoment(page);
  }
  expect(requests).toBe(before);

  const cells = [..."ABCDEF"].flatMap((row) => [1, 2, 3, 4, 5, 6, 7].map((column) => row + column));
  for (const cell of cells) {
    for (const mover of pages) {
      await expect(mover).toHaveTitle(/^Your turn/);
      await changing(mover, () => mover.locator(`[data-cell="${cell}"]`).press("Enter"));
    }
  }
  expect(requests / (2 * cells.length)).toBeLessThanOrEqual(1.15);
});
