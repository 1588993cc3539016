import { useEffect, useState } from "preact/hooks";

/**
 * The code rides in the fragment, which browsers and link previews never send to a server. A chat may have added the
 * sentence's full stop to it.
 */
export function useInviteInAddress(): string | null {
  // Pasting the whole link over the part before its "#" loads nothing.
  const [, redraw] = useState({});
  useEffect(() => {
    const follow = (): void => redraw({});
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return /invite=(\w+)/.exec(location.hash)?.[1] ?? null;
}

export function isOnThisComputer(): boolean {
  return /^(localhost|127\.|\[::1)/.test(location.hostname);
}
