import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";

const here = (): string => location.pathname + location.search;

/** Goes to the address that some work ends in, unless the player has gone elsewhere while it ran. */
export function useOnward(): (work: Promise<string>, replace?: boolean) => Promise<void> {
  const { route } = useLocation();
  const mounted = useRef(true);
  useEffect(
    () => () => {
      mounted.current = false;
    },
    [],
  );
  return async (work, replace) => {
    const from = here();
    const address = await work;
    if (mounted.current && here() === from) route(address, replace);
  };
}
