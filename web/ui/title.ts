import { useEffect } from "preact/hooks";

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title === null ? "Parlour" : `${title} · Parlour`;
  }, [title]);
}
