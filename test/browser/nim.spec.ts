import { PRESETS } from "../../core/games/nim/variants.ts";
import {
  button,
  changing,
  expect,
  expectAccessible,
  link,
  matchIn,
  openMatch,
  PHONE,
  test,
} from "../support/browser.ts";

const GOOGOL = 10n ** 100n;
const balls = (page) => page.locator('.nim-pile:not([data-both="true"]) .nim-slot[data-full="true"]');
const picture = (page) => page.locator(".nim-picture");
const presetOf = (id) => PRESETS.find((preset) => preset.id === id).options;

/** The first ball that the hint marks is the one that takes them all. */
function hintedBall(page) {
  const marked = '.nim-slot[data-hinted="true"] .nim-grip';
  return page.locator(`.nim:not(:has([data-both="true"] ${marked})) ${marked}, [data-both="true"] ${marked}`).first();
}

for (const [name, options, caption] of [
  ["basket", presetOf("basket"), "Groups of 5"],
  ["misère heaps", { ...presetOf("heaps"), misere: true }, "The binary columns"],
  ["subtraction", presetOf("subtraction"), "Safe numbers to leave"],
  [
    "misère subtraction",
    { variant: "subtraction", piles: [7, 12], takes: [2, 5, 6], misere: true },
    "The binary columns",
  ],
  ["fibonacci", presetOf("fibonacci"), "The pile in Fibonacci numbers"],
  ["wythoff", { variant: "wythoff", piles: [9, 11] }, "The safe pairs"],
]) {
  test(`${name}: on a phone, tapping what the hint marks beats the expert`, async ({ page, server }) => {
    await page.setViewportSize(PHONE);
    let { player, match } = await openMatch(page, server, { game: "nim", level: "expert", options });
    for (let turn = 0; !match.result; turn++) {
      await expect(balls(page)).toHaveCount(match.view.piles.reduce((sum, pile) => sum + Number(pile), 0));
      await button(page, "Hint").click();
      await expect(picture(page).locator("figcaption")).toHaveText(caption);
      if (turn === 0) await expectAccessible(page);
      await changing(page, () => hintedBall(page).click());
      match = await player.read(match);
    }
    expect(match.result.winner).toBe(0);
    await expect(page.locator(".finale")).toContainText("lost its marbles");
    await expect(page.locator(".nim-grip")).toHaveCount(0);
  });
}

test("the keyboard alone moves over the piles, sees what it would take, and finishes", async ({ page, server }) => {
  await openMatch(page, server, { game: "nim", level: "expert", options: presetOf("heaps") });
  await button(page, "Hint").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "End", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(button(page, "Take 2 from pile 3")).toBeFocused();
  await expect(page.locator(".nim-heading")).toContainText("Take 2 from pile 3, leaving 3.");
  await expect(page.locator('.nim-slot[data-aimed="true"]')).toHaveCount(2);
  while (!(await matchIn(page)).result) {
    await expect(page.locator('.nim-grip[aria-disabled="false"]:focus')).toHaveCount(1);
    await changing(page, () => page.keyboard.press("Enter"));
  }
  await expect(page.locator(".finale")).toContainText("The computer won");
  await expectAccessible(page);
});

test("Customise takes a googol, which is played by typing and kept exact", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/new/nim");
  await page.getByRole("radio", { name: "Expert" }).check();
  const pile = page.getByLabel("Balls");
  await pile.fill("15");
  await pile.press("Enter");
  await expect(pile).toHaveAccessibleDescription(/more than 15/);
  await pile.fill("googol + 2");
  await pile.press("Enter");
  await expect(page.locator(".nim-number")).toHaveText((GOOGOL + 2n).toLocaleString("en"));

  const amount = page.getByLabel("How many", { exact: true });
  await amount.fill("5");
  await amount.press("Enter");
  await expect(amount).toHaveAccessibleDescription(/^Take 1 to 4/);
  await button(page, "Hint").click();
  await expect(amount).toHaveValue("2");
  await expectAccessible(page);
  await amount.press("Enter");
  await expect(page.locator(".nim-number")).toHaveText((GOOGOL - 1n).toLocaleString("en"));
});

test("Customise blames the pile that is wrong, and a huge take is chosen by its pile", async ({ page }) => {
  await page.goto("/new/nim");
  await page.getByRole("radio", { name: "Expert" }).check();
  await page.getByRole("radio", { name: "Wythoff" }).check();
  await page.getByLabel("Pile 1").fill("1e999");
  await page.getByLabel("Pile 2").fill("lots");
  await button(page, "Play").click();
  await expect(page.getByLabel("Pile 2")).toHaveAccessibleDescription(/"lots" is not a number/);
  await page.getByLabel("Pile 2").fill("10^999");
  await button(page, "Play").click();
  await page.getByLabel("How many", { exact: true }).fill("all");
  await page.getByRole("combobox").selectOption("Both");
  await button(page, "Take").click();
  await expect(page.locator(".finale")).toContainText("You won with the last ball");
});

test("the computer's reply follows a beat after the player's balls leave", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openMatch(page, server, { game: "nim", level: "expert" });
  await page.locator(".nim-heading strong").evaluate((heading) => {
    window.counts = [];
    const watch = new MutationObserver(() => window.counts.push(heading.textContent));
    watch.observe(heading, { characterData: true, childList: true, subtree: true });
  });
  await changing(page, () => page.locator(".nim-takes").getByRole("button", { name: "Take 3" }).click());
  await expect.poll(() => page.evaluate(() => window.counts)).toEqual(["18 balls", "15 balls"]);
  await expect(page.locator(".nim-dish")).toHaveText(["Youtook 3", "The computertook 3"]);
});

test("the review finds the move that threw the win away, and draws the one that kept it", async ({ page, server }) => {
  let { player, match } = await openMatch(page, server, { game: "nim", level: "expert" });
  for (const move of ["1", "1"]) match = await player.move(match, move);
  await page.reload();
  await button(page, "Hint").click();
  await expect(page.getByText("This position is lost against perfect play.")).toBeVisible();
  while (!match.result) match = await player.move(match, "4");
  await page.reload();
  await link(page, "Review").click();
  await expect(page.getByText("The match turned at move 3.")).toBeVisible();
  await button(page, "Move 3").click();
  await expect(page.locator(".review-note")).toContainText("Taking 1 threw the win away. Taking 4 would have kept it.");
  await expect(balls(page)).toHaveCount(19);
  await expect(picture(page)).toContainText("take 4");
  await expect(page.locator(".nim button")).toHaveCount(0);
  await expectAccessible(page);
});
