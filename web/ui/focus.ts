/** A screen reader is not told that the page changed unless focus moves. */
export function focusMain(): void {
  const main = document.querySelector("main");
  if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
}
