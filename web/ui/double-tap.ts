/**
 * The second half of a double tap must do nothing: not press the same button again, and not press whatever the first half
 * brought under the finger. A tap elsewhere, or on a control marked `data-repeatable`, goes through however soon it comes.
 */
const DOUBLE_TAP_MILLISECONDS = 400;
const FINGER_PIXELS = 30;
/** A pressed button sinks by a pixel or two. */
const STILL_PIXELS = 3;
const ONCE_ONLY = ":is(button, a):not([data-repeatable], [aria-expanded])";

let last: { at: number; x: number; y: number; control: Element; box: DOMRect } | null = null;

function controlOf({ target }: Event): Element {
  return (target as Element).closest("button, a, label") ?? (target as Element);
}

function isSecondHalf(event: PointerEvent): boolean {
  if (!last || event.timeStamp - last.at > DOUBLE_TAP_MILLISECONDS) return false;
  const { x, y, control, box } = last;
  if (Math.hypot(event.x - x, event.y - y) > FINGER_PIXELS) return false;
  if (controlOf(event) === control) return control.matches(ONCE_ONLY);
  const now = control.getBoundingClientRect();
  const isStill = control.isConnected && Math.hypot(now.x - box.x, now.y - box.y) < STILL_PIXELS;
  const isBeside = event.x <= box.left || event.x >= box.right || event.y <= box.top || event.y >= box.bottom;
  return !(isStill && isBeside);
}

/** How long until the control that was last tapped can be tapped again. */
export function tapPause(): number {
  return last?.control.matches(ONCE_ONLY) ? Math.max(0, last.at + DOUBLE_TAP_MILLISECONDS - performance.now()) : 0;
}

export function guardAgainstDoubleTaps(): void {
  let ignoring = false;
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onKey = (event: Event): void => {
    last = null;
    // A key that is held down is a tap that repeats.
    const { repeat, key } = event as KeyboardEvent;
    if (repeat && key === "Enter" && controlOf(event).matches(ONCE_ONLY)) ignore(event);
  };
  const onDown = (event: PointerEvent): void => {
    ignoring = isSecondHalf(event);
    if (ignoring) ignore(event);
  };
  const onClick = (event: MouseEvent): void => {
    // A click that no pointer made has no count.
    if (event.detail === 0) return;
    const control = controlOf(event);
    if (ignoring) ignore(event);
    else last = { at: event.timeStamp, x: event.x, y: event.y, control, box: control.getBoundingClientRect() };
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("click", onClick, true);
  for (const name of ["keydown", "beforeinput"]) addEventListener(name, onKey, true);
}
