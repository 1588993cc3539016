const SMALLEST_PIXELS = 11;

/** What is wrong with a page's text: too small to read, a number split inside a digit group, or a page wider than its screen. */
export function legibilityFaults(page) {
  return page.evaluate((smallest) => {
    const faults = new Set();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const parent = text.parentElement;
      if (!text.data.trim() || parent.closest(".visually-hidden, code, textarea")) continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      const where = `${parent.closest("[class]").classList} ${parent.localName}`;
      const size =
        Number.parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? parent.currentCSSZoom);
      // The wordmark gives way to its picture by having no size.
      if (size > 0 && size < smallest - 0.05) faults.add(`${size.toFixed(1)} px in ${where}`);
      if (parent.ownerSVGElement) continue;
      for (const { 0: digits, index } of text.data.matchAll(/(?<!\d)\d{1,3},?(?!\d)/g)) {
        range.setStart(text, index);
        range.setEnd(text, index + digits.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.add(`split number in ${where}`);
      }
    }
    const over = document.documentElement.scrollWidth - innerWidth;
    if (over > 0) faults.add(`${over} px too wide`);
    return [...faults];
  }, SMALLEST_PIXELS);
}

/** As the browser's own setting does it, so that `rem` changes in media queries too. */
export async function setTextSize(page, pixels) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
}

/** The words of each element that is not wholly on the screen, or has something lying over it. */
export function outOfReach(locator) {
  return locator.evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const isAt = (across, down) =>
          element.contains(document.elementFromPoint(x + width * across, y + height * down));
        return ![0.1, 0.5, 0.9].every((down) => [0.2, 0.8].every((across) => isAt(across, down)));
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );
}

export async function isInReach(locator) {
  return (await locator.count()) > 0 && (await outOfReach(locator)).length === 0;
}
