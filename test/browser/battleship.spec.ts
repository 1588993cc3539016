import {
  afterAMoment,
  button,
  changing,
  expect,
  expectAccessible,
  link,
  matchIn,
  openMatch,
  PHONE,
  signIn,
  status,
  test,
} from "../support/browser.ts";

const POCKET = { rows: 4, columns: 4, ships: 1 };
const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
const ship = (page, name) => page.getByRole("button", { name: new RegExp(`^${name},`) });
const fleetOn = (page) =>
  page.locator(".bs-ship").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(", ")[2]));
const hintFor = async (player, match) => (await player.get(`/matches/${match.id}/hint`)).body;

/** The middle of a cell of the first chart, on the screen. */
async function pointAt(page, name) {
  const row = page
    .locator(".bs-sheet tbody")
    .first()
    .locator("tr")
    .nth(name.charCodeAt(0) - 65);
  const { x, y, width, height } = await row
    .locator("td")
    .nth(Number(name.slice(1)) - 1)
    .boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await pointAt(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, to)), { steps: 4 });
  await page.mouse.up();
}

async function press(page, key, times = 1) {
  for (let pressed = 0; pressed < times; pressed++) await page.keyboard.press(key);
}

async function tabTo(page, target) {
  for (let tabs = 0; tabs < 30 && !(await target.evaluate((each) => each === document.activeElement)); tabs++)
    await press(page, "Tab");
  await expect(target).toBeFocused();
}

test("a classic match is placed by drag and played to its end by pointer, on a phone", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const { player, match } = await openMatch(page, server, { game: "battleship" });
  await expect(button(page, "Start battle")).toBeInViewport({ ratio: 1 });
  const first = await fleetOn(page);
  await button(page, "Shuffle").click();
  await expect.poll(() => fleetOn(page)).not.toEqual(first);

  // A reload keeps the draft, which here is made a known one.
  await page.evaluate((id) => {
    const fleet = [0, 1, 2, 3, 4].map((row) => ({ row, column: 0, direction: "across" }));
    localStorage.setItem(`parlour.fleet.${id}`, JSON.stringify(fleet));
  }, match.id);
  await page.reload();
  await expect(ship(page, "Carrier")).toHaveAccessibleName(/A1 across/);
  await drag(page, "A2", "B2");
  await expect(page.locator(".bs-fault")).toContainText(/Carrier.*Battleship|Battleship.*Carrier/);
  await expect(button(page, "Start battle")).toBeDisabled();
  await expectAccessible(page);
  await drag(page, "B5", "H10");
  await expect(ship(page, "Carrier")).toHaveAccessibleName(/H6 across/);
  await ship(page, "Carrier").click();
  await expect(ship(page, "Carrier")).toHaveAccessibleName(/F8 down/);
  await page.mouse.click(...(await pointAt(page, "A10")));
  await page.reload();
  await expect(ship(page, "Carrier")).toHaveAccessibleName(/A10 down/);
  await changing(page, () => button(page, "Start battle").click());
  expect((await player.read(match)).view.own[0]).toBe(".........*");
  for (const chart of [".bs-major", ".bs-minor"]) await expect(page.locator(chart)).toBeInViewport({ ratio: 0.99 });

  const where = await page.locator(".bs-target").boundingBox();
  let now = await player.read(match);
  while (now.status !== "finished") {
    const { cell: advised } = await hintFor(player, match);
    await changing(page, () => cell(page, advised).click());
    now = await player.read(match);
    const { outcome } = now.view.shots[0].at(-1);
    await expect(cell(page, advised)).toHaveAccessibleName(new RegExp(`${outcome}$`));
    await expect(page.locator(`.bs-target [data-shot="${advised}"] .bs-${outcome}`)).toBeAttached();
    if (now.status === "finished") break;
    expect(await page.locator(".bs-target").boundingBox()).toEqual(where);
  }
  const sunk = now.view.shots[0].filter(({ outcome }) => outcome === "sunk").length;
  await expect(page.locator('.bs-major .bs-fleet [data-sunk="true"]')).toHaveCount(sunk);
  await expect(page.locator(".bs-major .bs-water .bs-hull")).toHaveCount(5);
  await expect(page.locator(".finale")).toContainText(now.result.text);
  const [own, theirs] = now.view.shots.map(({ length }) => length);
  await expect(page.locator(".finale")).toContainText(`You took ${own} shots. The computer took ${theirs} shots.`);
  await expect(page.locator(".finale")).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);

  await link(page, "Review").click();
  await expect(page.locator(".replay-words")).toContainText(/expert/i);
  await press(page, "ArrowRight", 2);
  await expect(page.locator(".review-note")).toContainText("Move 3");
  await expect(page.locator(".review-note")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".bs-heat text")).toHaveCount(100);
  await expect(cell(page, now.view.shots[0][0].cell)).toHaveAccessibleName(/chosen$/);
  await expectAccessible(page);
});

test("a match is set up, placed and finished by keyboard alone", async ({ page }) => {
  await page.goto("/");
  await tabTo(page, link(page, "Customise Battleship"));
  await press(page, "Enter");
  await tabTo(page, page.getByLabel("Classic"));
  await press(page, "ArrowRight");
  await tabTo(page, button(page, "Play"));
  await press(page, "Enter");

  const boat = ship(page, "Ship 1");
  await tabTo(page, boat);
  if ((await fleetOn(page))[0].endsWith("down")) await press(page, "Enter");
  await press(page, "ArrowUp", 3);
  await press(page, "ArrowLeft", 3);
  await press(page, "ArrowDown");
  await expect(boat).toHaveAccessibleName("Ship 1, 3 long, B1 across");
  await press(page, "Enter");
  await expect(page.locator(".bs-orders [role=status]")).toHaveText("Ship 1 at A2 down.");
  await tabTo(page, button(page, "Start battle"));
  await changing(page, () => press(page, "Enter"));
  const { options, view } = await matchIn(page);
  expect([options.rows, view.own]).toEqual([4, [".*..", ".*..", ".*..", "...."]]);
  await expectAccessible(page);

  for (const name of [..."ABCD"].flatMap((row) => [1, 2, 3, 4].map((column) => row + column))) {
    await expect(cell(page, name)).toBeFocused();
    await changing(page, () => press(page, "Enter"));
    await expect(page.locator(".narration")).toContainText(`You fired at ${name}`);
    if ((await matchIn(page)).result) break;
    // A second shot at the same cell is not sent.
    await press(page, "Enter");
    for (const key of name.endsWith("4") ? ["Home", "ArrowDown"] : ["ArrowRight"]) await press(page, key);
  }
  await expect(page.locator(".bs-fault")).toHaveCount(0);
  await expect(page.locator(".finale")).toBeFocused();
  await press(page, "Tab");
  await press(page, "Enter");
  await expect(button(page, "Shuffle")).toBeVisible();
});

test("the hint's heat map gives every chance as a figure", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const { player, match } = await openMatch(page, server, { game: "battleship" });
  await button(page, "Hint").click();
  await button(page, "Use the hint's fleet").click();
  expect(`place ${(await fleetOn(page)).join(", ")}`).toBe((await hintFor(player, match)).move);
  await changing(page, () => button(page, "Start battle").click());
  await changing(page, () => cell(page, "E5").click());
  await button(page, "Hint").click();

  const { cell: advised, probabilities, text } = await hintFor(player, match);
  await expect(page.locator(".match-hint")).toHaveText(text);
  for (const part of [".match-hint", ".bs-target"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  const chances = probabilities.flat().filter((chance, index) => chance > 0 && index !== 44);
  const figures = await page.locator(".bs-heat text").allTextContents();
  expect(figures).toHaveLength(chances.length);
  for (const [index, figure] of figures.entries())
    expect(Math.abs(Number(figure.replace("<", "")) - chances[index] * 100)).toBeLessThanOrEqual(1);
  await expect(cell(page, advised)).toHaveAccessibleName(/\d+%, advised$/);
  await expectAccessible(page);
  await changing(page, () => cell(page, advised).click());
  await expect(page.locator(".bs-heat")).toHaveCount(0);
});

test("a shot is sighted at once, and the computer's reply lands a beat after it", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await openMatch(page, server, { game: "battleship", options: POCKET });
  await changing(page, () => button(page, "Start battle").click());
  await page.clock.pauseAt(Date.now() + 600_000);
  const held = [];
  await page.route("**/moves", (route) => held.push(route));
  await cell(page, "B2").click();
  await expect(page.locator(".bs-sights")).toBeAttached();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.locator(".bs-major [data-shot]")).toHaveCount(1);
  await expect(page.locator(".bs-minor [data-shot]")).toHaveCount(0);
  await page.clock.resume();
  await expect(page.locator(".bs-minor [data-shot]")).toHaveCount(1);
  await expect(page.locator(".bs-last")).toHaveCount(2);
});

test("the largest chart pans on a phone with cells that a finger can hit, and fits a large screen", async ({
  stranger,
  server,
}) => {
  const page = await stranger({ viewport: PHONE, hasTouch: true });
  await openMatch(page, server, { game: "battleship", options: { rows: 26, columns: 26, ships: 20 } });
  await expect(page.locator(".bs-ship")).toHaveCount(20);
  for (const each of await page.locator(".bs-ship").all()) await expect(each).toBeInViewport();
  await changing(page, () => button(page, "Start battle").tap());
  expect((await cell(page, "A1").boundingBox()).width).toBeGreaterThanOrEqual(24);
  await expect(cell(page, "Y25")).not.toBeInViewport();
  await button(page, "Whole chart").tap();
  await expectAccessible(page);
  await page.touchscreen.tap(...(await pointAt(page, "Y25")));
  await expect(cell(page, "Y25")).toBeInViewport({ ratio: 1 });
  await afterAMoment(page);
  await changing(page, () => cell(page, "Y25").tap());
  expect((await matchIn(page)).view.shots[0].map((shot) => shot.cell)).toEqual(["Y25"]);
  await page.reload();
  await expect(cell(page, "Y25")).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 1280, height: 800 });
  for (const shown of [status(page), cell(page, "A1"), cell(page, "Z26")])
    await expect(shown).toBeInViewport({ ratio: 1 });
});

test("solo is one tap from the front page, counts the shots, and is reviewed", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const player = await signIn(page, server);
  await page.goto(server.url);
  await button(page, "Solo Battleship").dblclick();
  await expect(page.getByRole("heading", { name: "The hidden fleet" })).toBeVisible();
  const { matches } = (await player.get("/me/matches")).body;
  expect(matches).toHaveLength(1);
  let [now] = matches;
  await changing(page, () => cell(page, "E5").dblclick());
  await expect(page.getByRole("heading", { name: "1 shot" })).toBeVisible();
  while (now.status !== "finished") {
    const { cell: advised } = await hintFor(player, now);
    await changing(page, () => cell(page, advised).click());
    now = await player.read(now);
  }
  const shots = now.view.shots[0].length;
  await expect(page.locator(".finale")).toContainText(`You sank the fleet in ${shots} shots.`);
  await expect(page.locator(".bs-water .bs-hull")).toHaveCount(5);
  await expectAccessible(page);
  await link(page, "Review").click();
  await expect(page.getByText(`Over ${shots} shots`)).toBeVisible();
});
