/** Each section of the layout is one tab stop, and the arrow keys go to the nearest spot that way. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const ARROWS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Neighbours share a border, and so overlap by a pixel or two. */
const SLACK = 3;

export function spotAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-bet]") : null;
}

function spotsIn(parent: Element): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>("[data-bet]")];
}

function distance(from: DOMRect, to: DOMRect, [x, y]: readonly [number, number]): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const offX = (to.left + to.right - from.left - from.right) / 2;
  const offY = (to.top + to.bottom - from.top - from.bottom) / 2;
  const [ahead, aside, offCentre] = x === 0 ? [gapY, gapX, offX] : [gapX, gapY, offY];
  if (to.width === 0 || ahead < -SLACK || offX * x + offY * y <= 0) return Infinity;
  return ahead + 20 * Math.max(0, aside + SLACK) + Math.abs(offCentre) / 50;
}

interface SpotFocus {
  onFocusIn(event: FocusEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function useSpotFocus(layout: RefObject<HTMLElement | null>): SpotFocus {
  const latest = useRef<{ spot: HTMLElement; section: Element } | null>(null);

  function placeStops(): void {
    for (const section of layout.current?.querySelectorAll("[data-section]") ?? []) {
      const spots = spotsIn(section);
      const stop =
        spots.find((spot) => spot === document.activeElement) ??
        spots.find((spot) => spot.getAttribute("tabindex") === "0") ??
        spots[0];
      for (const spot of spots) spot.tabIndex = spot === stop ? 0 : -1;
    }
  }

  useLayoutEffect(() => {
    // A travelled bet's spot goes when the bet does, and must not take the focus with it.
    if (latest.current && !latest.current.spot.isConnected) {
      const [heir] = spotsIn(latest.current.section);
      latest.current = null;
      if (document.activeElement === document.body) heir?.focus({ preventScroll: true });
    }
    placeStops();
  });

  return {
    onFocusIn({ target }): void {
      const spot = spotAt(target);
      if (spot) latest.current = { spot, section: spot.closest(".casino-box, [data-section]") ?? spot };
      placeStops();
    },
    onKeyDown(event): void {
      const [spot, way] = [spotAt(event.target), ARROWS[event.key]];
      if (!spot || !way || !layout.current || event.altKey || event.metaKey) return;
      event.preventDefault();
      const from = spot.getBoundingClientRect();
      spotsIn(layout.current)
        .map((other) => ({ other, far: distance(from, other.getBoundingClientRect(), way) }))
        .filter(({ far }) => far < Infinity)
        .sort((a, b) => a.far - b.far)[0]
        ?.other.focus();
    },
  };
}
