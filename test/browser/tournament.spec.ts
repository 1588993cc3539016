import { user } from "../cli/play-support.ts";
import {
  afterAMoment,
  become,
  button,
  downloadFrom,
  expect,
  expectAccessible,
  link,
  loseAnswer,
  PHONE,
  signIn,
  take,
  test,
} from "../support/browser.ts";
import { ok } from "../support/client.ts";
import { ONE_MOVE, organise } from "../support/tournaments.ts";

test.use({ viewport: PHONE });

const rows = (page) => page.locator(".standings li");
const progress = (page) => page.locator(".progress");

/** Takes a ball whenever it may, and otherwise leaves it to the page to go where it should. */
async function playToThePodium(page) {
  const podium = page.getByRole("list", { name: "Podium" });
  const move = take(page, 4).or(take(page, 1)).and(page.locator(":enabled:not([aria-disabled=true])")).last();
  for (;;) {
    await expect(podium.or(move)).toBeVisible({ timeout: 60_000 });
    if (await podium.isVisible()) return;
    await expect(button(page, "Hint")).toHaveCount(0);
    await afterAMoment(page);
    await move.click();
  }
}

test("three people on phones and a bot play a tournament, from the form to the podium", async ({ page, stranger }) => {
  test.slow();
  await page.goto("/");
  await link(page, "Compete").click();
  await page.getByLabel("Name", { exact: true }).fill("Class <4b>");
  await page.getByRole("radio", { name: "1 min" }).check();
  await expectAccessible(page);
  await button(page, "Get the invitation").dblclick();
  const invitation = await page.getByLabel("Invitation link").inputValue();
  await expect(page.getByRole("img", { name: "The invitation as a QR code" })).toBeVisible();
  await button(page, "Start with 0 entrants").click();
  await expect(page.getByRole("alert")).toContainText("at least 2 entrants");

  const [zoe, ben] = [await stranger({ viewport: PHONE }), await stranger({ viewport: PHONE })];
  await zoe.goto(invitation);
  await zoe.getByLabel("Your name").fill("Zoë");
  await zoe.getByLabel("Real name").fill("Zoë Müller");
  await expectAccessible(zoe);
  await button(zoe, "Join the tournament").dblclick();
  await expect(zoe.getByText("You are in, as Zoë.")).toBeVisible();

  await ben.goto(new URL("/join", invitation).href);
  await ben.getByLabel("Join with a code").fill((await page.locator(".poster-code").textContent()).toLowerCase());
  await button(ben, "Find it").click();
  await ben.getByLabel("Your name").fill("zoë");
  await button(ben, "Join the tournament").click();
  await expect(ben.getByRole("alert")).toContainText("is taken");
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join the tournament").click();

  await page.getByText("Play in it yourself").click();
  await button(page, "Join the tournament").click();
  const bot = user().bot(`examples/starters/bot.js --name Robo --join ${invitation}`);
  await expect(rows(zoe)).toHaveCount(4);
  await expect(rows(zoe).filter({ hasText: "Robo" })).toContainText("bot");
  await expectAccessible(page);
  await expect(page.getByText("Zoë Müller")).toBeHidden();

  await button(page, "Start with 4 entrants").click();
  await Promise.all([page, zoe, ben].map(playToThePodium));
  expect(await bot.done).toMatchObject({ status: 0, stdout: expect.stringContaining("Class <4b>: Final standings") });
  await expect(zoe.getByRole("heading", { level: 1 })).toHaveText("Class <4b>");
  await expectAccessible(zoe);
  expect((await downloadFrom(page, "Download the results")).text).toContain(",Zoë,Zoë Müller,false,in,3,");
  expect((await downloadFrom(zoe, "Download the results")).text).not.toContain("Müller");
  await expect(ben.locator(".cross-table a")).toHaveCount(12);
  await ben.locator(".cross-table a").first().click();
  await expect(ben.locator(".match")).toBeVisible();
});

async function entered(page, server, request = ONE_MOVE) {
  const cup = await organise(server.url, 1, request);
  const player = await signIn(page, server, "Ada");
  await ok(player.post(`${cup.path}/join`, { invite: cup.invite }));
  return { cup, player };
}

test("an entrant who is elsewhere on the site is told of the round, and a second tab follows", async ({
  page,
  server,
}) => {
  const { cup } = await entered(page, server);
  await page.goto("/how-to-play");
  const second = await page.context().newPage();
  await second.goto(`/t/${cup.id}`);
  await expect(second.getByText("You are in, as Ada.")).toBeVisible();
  const [{ matchId }] = (await cup.start()).pairings;
  await expect(second).toHaveURL(`/m/${matchId}`);
  await second.goBack();
  await expect(link(second, "Go to your board")).toBeVisible();
  await expect(page.getByRole("complementary", { name: "News of a match" })).toContainText("Round 1 has begun");
  await link(page, "Open").click();
  await expect(page).toHaveURL(`/m/${matchId}`);
});

test("a lost answer organises one tournament, and joins it once", async ({ page, server }) => {
  const organiser = await signIn(page, server);
  await page.goto("/compete");
  for (const path of ["**/tournaments", "**/join"]) await page.route(path, loseAnswer, { times: 1 });
  await button(page, "Get the invitation").click();
  await page.getByText("Play in it yourself").click();
  await button(page, "Join the tournament").click();
  await expect(rows(page)).toHaveCount(1);
  expect((await ok(organiser.get("/me/matches"))).tournaments).toHaveLength(1);
});

test("a dead token does not keep a visitor from joining", async ({ page, server }) => {
  const cup = await organise(server.url, 0);
  await ok((await signIn(page, server)).delete("/me"));
  await page.goto(`/t/${cup.id}#invite=${cup.invite}`);
  await button(page, "Join the tournament").click();
  await expect(page.getByText(/You are in, as Guest \d+/)).toBeVisible();
});

test("the standings follow play without a request, and a bare link only watches", async ({ page, server }) => {
  const cup = await organise(server.url, 3, ONE_MOVE);
  const connected = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await page.goto(`/t/${cup.id}`);
  await expect(page.getByText("You are watching.")).toBeVisible();
  await connected;
  const requests = [];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
  await cup.start();
  for (const round of [1, 2, 3]) {
    await expect(progress(page)).toHaveText(`Round ${round} of 3`);
    await expect(page.getByText("sits this round out")).toBeVisible();
    const { matchId, players } = (await cup.read()).pairings.at(-1);
    await expect(page.locator(".boards a")).toHaveAttribute("href", `/m/${matchId}`);
    await cup.entrant(players[0]).move({ id: matchId }, "1");
  }
  await expect(progress(page)).toHaveText("Final standings");
  await expect(page.locator(".standings .points")).toHaveText(Array(3).fill("1 points"));
  expect(requests).toEqual([]);
});

test("the organiser removes an entrant and ends it early, each after a question", async ({ page, server }) => {
  const cup = await organise(server.url, 4);
  await cup.start();
  await become(page, server, cup.organiser);
  await page.goto(`/t/${cup.id}`);
  await page.getByText("Manage entrants").click();
  const confirm = async (scope, label) => {
    await button(scope, label).click();
    await afterAMoment(page);
    await button(scope, `Yes, ${label.toLowerCase()}`).click();
  };
  await confirm(page.getByRole("listitem").filter({ hasText: "secret-2" }), "Remove");
  await expect(rows(page).filter({ hasText: "Entrant 2" })).toContainText("removed");
  await confirm(page, "End it now");
  await expect(progress(page)).toHaveText("Ended in round 1 of 3");
});
