import { useEffect, useRef, useState } from "preact/hooks";

export interface Action {
  busy: boolean;
  error: string | null;
  /** Ignores a second call while the first runs. Resolves to whether the work was done. */
  run(work: () => Promise<unknown>): Promise<boolean>;
  clear(): void;
}

/** The state of one control that calls the server. */
export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState<Pick<Action, "busy" | "error">>({ busy: false, error: null });
  const run = async (work: () => Promise<unknown>): Promise<boolean> => {
    if (running.current) return false;
    running.current = true;
    setState({ busy: true, error: null });
    const error = await work().then(
      () => null,
      (thrown: Error) => thrown.message,
    );
    running.current = false;
    setState({ busy: false, error });
    return error === null;
  };
  return {
    ...state,
    run,
    clear: () => setState((before) => (before.error === null ? before : { ...before, error: null })),
  };
}

/** Loads on mounting, and again when `key` changes. */
export function useLoaded<Value>(key: unknown, load: () => Promise<Value>): { value?: Value; error?: Error } {
  const [loaded, setLoaded] = useState<{ key: unknown; value?: Value; error?: Error } | null>(null);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded !== null && loaded.key === key ? loaded : {};
}
