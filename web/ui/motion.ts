export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Scrolls as little as will show it. */
export function reveal(element: Element | null | undefined, block: ScrollLogicalPosition = "nearest"): void {
  element?.scrollIntoView({ block, behavior: prefersReducedMotion() ? "instant" : "smooth" });
}
