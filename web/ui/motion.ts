export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function behavior(): ScrollBehavior {
  return prefersReducedMotion() ? "instant" : "smooth";
}

/** Scrolls as little as will show it. */
export function reveal(element: Element | null | undefined, block: ScrollLogicalPosition = "nearest"): void {
  element?.scrollIntoView({ block, behavior: behavior() });
}

/** Scrolls it up from under the words that float at the foot of the screen, or from below the screen. */
export function uncover(element: Element | null | undefined): void {
  const box = element?.getBoundingClientRect();
  const words = document.querySelector(".floating")?.getBoundingClientRect();
  if (!box || !words) return;
  const floor = words.left < box.right ? Math.min(words.top, innerHeight) : innerHeight;
  if (box.bottom > floor) scrollBy({ top: box.bottom - floor + box.height / 2, behavior: behavior() });
}
