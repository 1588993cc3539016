import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const GRIP = ".nim-grip";

function grips(pile: Element | undefined): HTMLElement[] {
  return [...(pile?.querySelectorAll<HTMLElement>(GRIP) ?? [])];
}

/** Left and right move along a pile. Up and down change pile, or where there is only one, move along it too. */
export function moveFocus(event: KeyboardEvent): void {
  const grip = event.currentTarget as HTMLElement;
  const piles = [...(grip.closest(".nim")?.querySelectorAll(`.nim-pile:has(${GRIP})`) ?? [])];
  const row = piles.findIndex((pile) => pile.contains(grip));
  const own = grips(piles[row]);
  const at = own.indexOf(grip);
  const across = (step: number): HTMLElement | undefined => {
    if (piles.length === 1) return own[at - step];
    const other = grips(piles[row + step]);
    return other[Math.min(at, other.length - 1)];
  };
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowLeft: own[at - 1],
    ArrowRight: own[at + 1],
    ArrowUp: across(-1),
    ArrowDown: across(1),
    Home: own[0],
    End: own.at(-1),
  };
  if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  targets[event.key]?.focus();
}

/** A ball that is played leaves with the focus. Hand it to the next one in that pile, or the nearest thing left. */
export function useKeptFocus(board: RefObject<HTMLElement | null>): void {
  const focused = board.current?.contains(document.activeElement) ? document.activeElement : null;
  const pile = focused?.closest(".nim-pile");
  useLayoutEffect(() => {
    const root = board.current;
    if (!root || !focused || (focused.isConnected && focused !== root)) return;
    const next =
      grips(pile?.isConnected ? pile : undefined).at(-1) ?? root.querySelector(`${GRIP}[tabindex="0"], input`);
    ((next ?? root) as HTMLElement).focus({ preventScroll: true });
  });
}
