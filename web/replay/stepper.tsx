import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface StepperProps {
  /** How many moves have been played in the position on show. */
  at: number;
  of: number;
  onStep(at: number): void;
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Stepper({ at, of, onStep }: StepperProps): JSX.Element {
  // The arrows step from anywhere on the page, unless the focused control has its own use for them.
  useLayoutEffect(() => {
    const steer = ({ key, target, defaultPrevented, altKey, metaKey }: KeyboardEvent): void => {
      const to = at + (STEPS[key] ?? 0);
      const taken = defaultPrevented || altKey || metaKey || target instanceof HTMLInputElement;
      if (!taken && to !== at && to >= 0 && to <= of) onStep(to);
    };
    addEventListener("keydown", steer);
    return () => removeEventListener("keydown", steer);
  });
  const button = (label: string, shape: string, to: number): JSX.Element => {
    const stays = to === at || to < 0 || to > of;
    return (
      <button
        type="button"
        class="button"
        data-repeatable
        aria-label={label}
        aria-disabled={stays}
        onClick={() => stays || onStep(to)}
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d={shape} />
        </svg>
      </button>
    );
  };
  return (
    <div class="stepper">
      {button("Start", "M5 4v12M15 4l-6 6 6 6", 0)}
      {button("Previous move", "M13 4l-6 6 6 6", at - 1)}
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`Move ${at} of ${of}`}
        min={0}
        max={of}
        value={at}
        onInput={(event) => onStep(Number(event.currentTarget.value))}
      />
      {button("Next move", "M7 4l6 6-6 6", at + 1)}
      {button("End", "M15 4v12M5 4l6 6-6 6", of)}
    </div>
  );
}
