import type { JSX } from "preact";

/** One of web/public/pictures. Its subject lies in the middle square, and the rest fills a wider or a taller frame. */
export function Picture({ of }: { of: string }): JSX.Element {
  return <img src={`/pictures/${of}.svg`} alt="" />;
}
