import { type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** News from elsewhere on the site, which a tab in the background can show only in its title. */
export const titleAlert: Signal<string | null> = signal(null);

export function useTitle(title: string | null): void {
  const whole = [titleAlert.value, title, "Parlour"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}
