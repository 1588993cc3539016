/** Invitations and rematches, as seen from the match and from the rest of the site. */
import {
  afterAMoment,
  button,
  expect,
  expectAccessible,
  link,
  matchIn,
  openMatch,
  PHONE,
  seatFriends,
  signIn,
  status,
  test,
} from "../support/browser.ts";
import { friends, newPlayer, ok } from "../support/client.ts";

const news = (page) => page.getByRole("complementary", { name: "News of a match" });
const rows = (page) => page.locator(".match-list a");

test("an inviter is told that the friend has joined, wherever on the site they are", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const friend = await newPlayer(server.url, "Ben");
  const request = { game: "nim", opponent: "friend", secondsPerMove: 600 };
  const { player, match } = await openMatch(page, server, request);
  await link(page, "Parlour").click();
  await expect(rows(page)).toHaveText([/waiting/]);
  const tab = await page.context().newPage();
  await tab.goto("/simulator");
  await friend.join(match);
  for (const each of [page, tab]) {
    await expect(news(each)).toContainText("Your turn Nim with Ben, 10 minutes a move");
    await expect(each).toHaveTitle(/^Your turn/);
  }
  await expect(rows(page)).toHaveText([/Ben.*your turn on the clock/]);
  await expectAccessible(page);
  await button(tab, "Later").click();
  await expect(news(tab)).toHaveCount(0);
  await link(news(page), "Open").click();
  await expect(status(page)).toHaveText("Your turn");
  await expect(news(page)).toHaveCount(0);

  // This invitation was made on another device.
  const other = await player.start({ ...request, game: "battleship" });
  await player.resign(match);
  await page.goto("/how-to-play");
  await friend.join(other);
  await expect(news(page)).toContainText("Battleship with Ben");
});

test("an offer is in the friend's lists, can be declined, and is gone once played", async ({
  page,
  server,
  stranger,
}) => {
  const friend = await stranger({ viewport: PHONE });
  const { ben, match } = await seatFriends(server, [page, friend], { game: "nim" });
  await ben.resign(match);
  await expect(friend.locator(".finale")).toBeVisible();
  await link(friend, "Parlour").click();
  await button(page, "Rematch").click();
  await expect(news(friend)).toContainText("Rematch offered");
  await expect(rows(friend)).toHaveText([/Ada.*rematch offered/]);
  await friend.goto(`${server.url}/me`);
  await expect(rows(friend)).toHaveText([/rematch offered/, /lost by resignation/]);
  await rows(friend).first().click();
  await expect(button(friend, "Decline")).toBeVisible();
  await expectAccessible(friend);
  await button(friend, "Decline").click();
  await expect(page.locator(".finale")).toContainText(/declined/);
  await expect(button(friend, "Rematch")).toBeVisible();

  await button(page, "Rematch").click();
  await afterAMoment(friend);
  await button(friend, "Accept rematch").click();
  await expect(status(friend)).toHaveText("Your turn");
  const rematch = friend.url();
  await friend.goBack();
  await expect(button(friend, "Accept rematch")).toHaveCount(0);
  await link(friend, "Go to the rematch").click();
  await expect(friend).toHaveURL(rematch);
});

test("accepting an offer that has just been withdrawn makes no offer in return", async ({ page, server }) => {
  const ada = await newPlayer(server.url, "Ada");
  const ben = await signIn(page, server, "Ben");
  const match = await ben.resign(await ben.join(await ada.start({ game: "nim", opponent: "friend" })));
  const offer = await ok(ada.post(`/matches/${match.id}/rematch`));
  await page.goto(`/m/${match.id}`);
  await page.route("**/join", (route) => ada.resign(offer).then(() => route.continue()));
  await button(page, "Accept rematch").click();
  await expect(page.locator(".finale").getByRole("alert")).toBeVisible();
  await expect(button(page, "Rematch")).toBeVisible();
  expect((await ben.read(match)).rematch.status).toBe("cancelled");

  await ok(ada.delete("/me"));
  await page.reload();
  await button(page, "Play again").click();
  await expect(page.locator(".match-status")).not.toHaveText("Match over");
});

test("a watcher sees whose fleets they are and the house rules, and is started on no clock", async ({
  page,
  server,
}) => {
  const options = { rows: 4, columns: 4, ships: 1, touching: false, extraShot: true };
  const { host, guest, match } = await friends(server.url, { game: "battleship", options, secondsPerMove: 600 });
  for (const player of [host, guest]) await player.move(match, "place A1 A3");
  await page.goto(`/m/${match.id}`);
  await expect(page.locator(".bs-rules")).toHaveText("Ships never touch. A hit earns another shot.");
  await guest.resign(match);
  await link(page, "Replay").click();
  await expect(page.locator(".replay .bs h2")).toHaveText(["Guest's fleet", "Host's fleet"]);
  await page.goBack();
  await button(page, "Play this game").click();
  await expect(button(page, "Start battle")).toBeVisible();
  expect(await matchIn(page)).toMatchObject({ secondsPerMove: null, options: { extraShot: true } });

  await button(page, "Start battle").click();
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await link(page, "Replay").click();
  await page.getByRole("radio", { name: "The computer" }).check();
  await expect(page.locator(".replay .bs h2")).toHaveText(["Your fleet", "The computer's fleet"]);
});
