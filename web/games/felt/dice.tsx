import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersReducedMotion } from "../../ui/motion.ts";
import { DieFace } from "./die-face.tsx";
import { LANDING_TIME } from "./use-throw.ts";

type Angles = readonly [x: number, y: number];

const FACES = [1, 2, 3, 4, 5, 6];

/** The turn of the cube that brings each face to the front; felt.css puts the faces where this expects them. */
const SHOWING: readonly Angles[] = [
  [0, 0],
  [-90, 0],
  [0, -90],
  [0, 90],
  [90, 0],
  [0, 180],
];

/** One loop of the tumble, in whole turns so that it repeats without a seam. */
const LOOP: Angles = [1080, 720];
const LOOP_TIME = 1300;

/** What lies on the felt before the first roll. */
const UNTHROWN = [5, 2] as const;

function turned([x, y]: Angles): string {
  return `rotateX(${x}deg) rotateY(${y}deg)`;
}

/** The first angle equal to `rest` that lies at least half a turn on from `now`. */
function onward(now: number, rest: number, direction: number): number {
  return rest + direction * 360 * Math.ceil((direction * (now - rest) + 180) / 360);
}

interface DieProps {
  value: number;
  /** The two dice spin opposite ways. */
  direction: 1 | -1;
  tumbling: boolean;
  landing: number | null;
}

function Die({ value, direction, tumbling, landing }: DieProps): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const cube = useRef<HTMLDivElement>(null);
  // Where the last animation left off, so that the next one starts without a jump.
  const left = useRef<{ angles: Angles; lift: string }>({ angles: [0, 0], lift: "0 0" });
  const rest = SHOWING[value - 1] ?? [0, 0];

  useLayoutEffect(() => {
    const [holder, solid] = [body.current, cube.current];
    if (!holder || !solid || prefersReducedMotion() || (!tumbling && landing === null)) {
      left.current = { angles: rest, lift: "0 0" };
      return;
    }
    const { angles: from, lift } = left.current;
    const to: Angles = tumbling
      ? [from[0] + direction * LOOP[0], from[1] + direction * LOOP[1]]
      : [onward(from[0], rest[0], direction), onward(from[1], rest[1], direction)];
    const spin = solid.animate(
      { transform: [turned(from), turned(to)] },
      tumbling
        ? { duration: LOOP_TIME, iterations: Infinity }
        : { duration: LANDING_TIME - 30 + 30 * direction, easing: "cubic-bezier(0.25, 0.55, 0.35, 1)" },
    );
    const bounce = tumbling
      ? holder.animate(
          { translate: ["0 0", `${direction * 12}% -42%`] },
          { duration: 190 + 20 * direction, iterations: Infinity, direction: "alternate", easing: "ease-out" },
        )
      : holder.animate(
          {
            translate: [lift, `${direction * 16}% -48%`, `${direction * -7}% 0`, `${direction * -3}% -13%`, "0 0"],
            offset: [0, 0.2, 0.5, 0.68, 0.86],
            easing: ["ease-out", "ease-in", "ease-out", "ease-in", "linear"],
          },
          LANDING_TIME,
        );
    return () => {
      const done = spin.effect?.getComputedTiming().progress ?? 1;
      left.current = {
        angles: [from[0] + (to[0] - from[0]) * done, from[1] + (to[1] - from[1]) * done],
        lift: getComputedStyle(holder).translate,
      };
      spin.cancel();
      bounce.cancel();
    };
  }, [tumbling, landing, value]);

  return (
    <div class="felt-die" style={{ "--lean": `${direction * (5 + ((value * 5) % 9))}deg` }}>
      <div ref={body} class="felt-die-body">
        <div ref={cube} class="felt-cube" style={{ transform: turned(rest) }}>
          {FACES.map((face) => (
            <div key={face} data-face={face} data-up={face === value}>
              <DieFace value={face} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

interface DiceProps {
  /** The latest roll, if there has been one. */
  dice: readonly [number, number] | undefined;
  /** In the air, with no result yet. */
  tumbling: boolean;
  /** The version whose roll is coming to rest. */
  landing: number | null;
}

export function Dice({ dice, tumbling, landing }: DiceProps): JSX.Element {
  const [first, second] = dice ?? UNTHROWN;
  const atRest = dice ? `Dice showing ${first} and ${second}` : "Two dice, not yet rolled";
  return (
    <div class="felt-dice" role="img" aria-label={tumbling || landing !== null ? "Dice rolling" : atRest}>
      <Die value={first} direction={-1} tumbling={tumbling} landing={landing} />
      <Die value={second} direction={1} tumbling={tumbling} landing={landing} />
    </div>
  );
}
