import type { JSX } from "preact";

/** Text whose numbers may wrap after a comma, so that a narrow place never splits a group of digits. */
export function Grouped({ text }: { text: string }): JSX.Element {
  return <>{text.split(/(?<=,)/).flatMap((group, index) => [group, <wbr key={index} />])}</>;
}
