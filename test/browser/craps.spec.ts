import { expect, expectAccessible, openMatch, PHONE, test } from "../support/browser.ts";

const rollButton = (page) => page.getByRole("button", { name: "Roll", exact: true });

async function expectBoardToShow(page, { point, rolls, game, games, wins, losses }) {
  await expect(page.locator(".felt-dice")).toHaveAccessibleName(`Dice showing ${rolls.at(-1).join(" and ")}`);
  await expect(page.locator(".felt-puck")).toHaveAccessibleName(point ? `The puck is on ${point}` : /is off/);
  await expect(page.locator(".craps-tally")).toHaveText(`Game ${game} of ${games}${wins} won, ${losses} lost`);
}

/** The pips on the face of each cube that the browser has turned towards the player. */
function pipsInFront(page) {
  return page.locator(".felt-cube").evaluateAll((cubes) =>
    cubes.map((cube) => {
      const turn = (element) => new DOMMatrix(getComputedStyle(element).transform);
      const front = [...cube.querySelectorAll("[data-face]")].find((face) => turn(cube).multiply(turn(face)).m33 > 0.9);
      return front?.querySelectorAll("circle").length;
    }),
  );
}

test("a series is played to its end by keyboard on a phone, with every roll shown", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  let { player, match } = await openMatch(page, server, { game: "craps" });
  await expect(rollButton(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await rollButton(page).focus();
  while (match.status !== "finished") {
    await expect(rollButton(page)).toBeFocused();
    await expect(rollButton(page)).toBeEnabled();
    await page.keyboard.press("Enter");
    await expect(page.locator(".match")).toHaveAttribute("data-version", String(match.version + 1));
    match = await player.read(match);
    await expectBoardToShow(page, match.view);
    expect(await pipsInFront(page)).toEqual(match.view.rolls.at(-1));
  }
  await expect(page.locator(".finale")).toContainText(match.result.text);
  await expect(page.locator('.craps [data-game="win"]')).toHaveCount(match.view.wins);
  await expect(rollButton(page)).toHaveCount(0);
  await expectAccessible(page);
  await page.reload();
  await expectBoardToShow(page, match.view);
});

test("the dice tumble before the server answers, and land on its roll", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const { player, match } = await openMatch(page, server, { game: "craps" });
  const held = [];
  await page.route("**/moves", (route) => held.push(route));
  await rollButton(page).click();
  await expect.poll(() => held.length).toBe(1);
  await expect(page.locator(".felt-dice")).toHaveAccessibleName("Dice rolling");
  const spinning = await page.locator(".felt-cube").evaluateAll((cubes) => cubes.map((c) => c.getAnimations().length));
  expect(spinning).toEqual([1, 1]);
  await held[0].continue();
  await expect(page.locator(".match")).toHaveAttribute("data-version", String(match.version + 1));
  const { view } = await player.read(match);
  await expectBoardToShow(page, view);
  await expect.poll(() => pipsInFront(page)).toEqual(view.rolls[0]);
});

test("Customise sets the length of the series, and the hint draws the 36 throws", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/new/craps");
  await page.getByLabel("Games in the series").fill("100");
  await page.keyboard.press("Enter");
  await expect(page.locator(".craps-tally")).toContainText("Game 1 of 100");
  await expect(rollButton(page)).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".craps-throws i")).toHaveCount(36);
  await expect(page.locator('.craps-throws [data-result="win"] i')).toHaveCount(8);
  await expect(page.locator('.craps-throws [data-result="loss"] i')).toHaveCount(4);
  await expectAccessible(page);
});
