import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableEvent } from "../../../core/games/craps-table/schemas.ts";
import { prefersReducedMotion } from "../../ui/motion.ts";

const TRAVEL_TIME = 650;

/** The first on show: a phone has one section open, and a strip of numbers that stands in for the rest. */
function visible(layout: HTMLElement, selector: string): Element | undefined {
  return [...layout.querySelectorAll(selector)].find((element) => element.getClientRects().length > 0);
}

/** Slides each come bet that the roll moved, from its box to its number. */
export function useTravel(layout: RefObject<HTMLElement | null>, events: readonly TableEvent[], rolls: number): void {
  const drawn = useRef(rolls);
  useLayoutEffect(() => {
    const isNew = rolls > drawn.current;
    drawn.current = rolls;
    if (!isNew || !layout.current || prefersReducedMotion()) return;
    for (const event of events) {
      if (event.type !== "moved") continue;
      const stack = visible(layout.current, `:is([data-bet="${event.to}"], [data-echo="${event.to}"]) .casino-stack`);
      const origin = visible(layout.current, `[data-bet="${event.bet}"] .casino-stake`);
      if (!stack || !origin) continue;
      const [from, to] = [origin.getBoundingClientRect(), stack.getBoundingClientRect()];
      stack.animate(
        { translate: [`${from.left - to.left}px ${from.top - to.top}px`, "0 0"], scale: [1, 1.3, 1] },
        { duration: TRAVEL_TIME, easing: "ease-in-out" },
      );
    }
  }, [rolls]);
}
