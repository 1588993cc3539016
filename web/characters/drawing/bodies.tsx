import type { ComponentType, JSX } from "preact";
import type { Kind } from "../../../core/characters/attributes.ts";
import { BLUSH, COLOURS, GOLD, INK, WHITE } from "./palette.ts";

/** Eyes and cheeks either side of the middle line. */
function Face({ y, apart }: { y: number; apart: number }): JSX.Element {
  return (
    <g stroke="none">
      {[-1, 1].map((side) => (
        <g key={side}>
          <ellipse cx={60 + side * apart} cy={y} rx="2.4" ry="3" fill={INK} />
          <circle cx={60.8 + side * apart} cy={y - 1} r="0.9" fill={WHITE} />
          <ellipse cx={60 + side * (apart + 4)} cy={y + 5.5} rx="3" ry="1.9" fill={BLUSH} opacity="0.8" />
        </g>
      ))}
    </g>
  );
}

function Human(): JSX.Element {
  const { coat, trim } = COLOURS.human;
  return (
    <>
      <circle cx="39" cy="72" r="4" fill={trim} />
      <circle cx="81" cy="72" r="4" fill={trim} />
      <path d="M50 54q-11 3-15 14l8 3v7q17 5 34 0v-7l8-3q-4-11-15-14z" fill={coat} />
      <path d="M44 68h32M44 74h32" stroke={WHITE} stroke-width="2.4" stroke-linecap="butt" />
      <circle cx="41" cy="41" r="3.6" fill={trim} />
      <circle cx="79" cy="41" r="3.6" fill={trim} />
      <ellipse cx="60" cy="39" rx="19" ry="18" fill={trim} />
      <path d="M41 39q-4-21 16-23l7-4v4q19 3 15 23-5-4-8-11-11 8-25 5z" fill="#5b3520" />
      <Face y={42} apart={7.5} />
      <path d="M56 48.5q4 4 8 0" fill="none" />
    </>
  );
}

function Robot(): JSX.Element {
  const { coat, trim, leg } = COLOURS.robot;
  return (
    <>
      <path d="M60 23v-8" />
      <circle cx="60" cy="13" r="3.5" fill={COLOURS.human.coat} />
      <rect x="35" y="59" width="50" height="14" rx="5" fill={leg} />
      <rect x="54" y="50" width="12" height="8" fill={leg} />
      <rect x="42" y="56" width="36" height="24" rx="5" fill={coat} />
      <circle cx="53" cy="67" r="4.5" fill={GOLD} />
      <path d="M63 63h9m-9 4h9m-9 4h9" />
      <rect x="35" y="32" width="50" height="12" rx="3" fill={GOLD} />
      <rect x="40" y="22" width="40" height="31" rx="8" fill={coat} />
      <rect x="45" y="28" width="30" height="19" rx="5" fill={trim} />
      <path d="M53 34v3m14-3v3" stroke="#8ef0dd" stroke-width="4.5" />
      <path d="M57 41.5q3 2.5 6 0" stroke="#8ef0dd" fill="none" />
    </>
  );
}

function Beast(): JSX.Element {
  const { coat, trim } = COLOURS.beast;
  return (
    <>
      <path d="M76 76q19 2 19-18-9 1-11 7-2 3-8 3z" fill={coat} />
      <ellipse cx="60" cy="67" rx="21" ry="15" fill={coat} />
      <ellipse cx="60" cy="69" rx="11" ry="9" fill={trim} stroke="none" />
      <path d="M46 29q-8-5-5-16 4 7 12 9zm28 0q8-5 5-16-4 7-12 9z" fill={WHITE} />
      <path
        d="M55 22l3-5 2 4 4-4 1 5q15 2 17 15l5 6-5 1 2 6-6-1q-6 10-18 10t-18-10l-6 1 2-6-5-1 5-6q2-13 17-15z"
        fill={coat}
      />
      <ellipse cx="60" cy="48" rx="11" ry="8" fill={trim} stroke="none" />
      <Face y={37.5} apart={10} />
      <path d="M53.5 50l1.7 4.5 2-4m9.3-.5l-1.7 4.5-2-4" fill={WHITE} stroke-width="1.2" />
      <path d="M60 45v3q-4 4-8 .5m8-.5q4 4 8 .5" fill="none" />
      <path d="M57 42.5h6l-3 3z" fill={INK} />
    </>
  );
}

function Insect(): JSX.Element {
  const { coat, trim } = COLOURS.insect;
  return (
    <>
      <path d="M55 29q0-11-7-14m17 14q0-11 7-14" fill="none" />
      <circle cx="47" cy="14.5" r="3" fill={GOLD} />
      <circle cx="73" cy="14.5" r="3" fill={GOLD} />
      <ellipse cx="60" cy="65" rx="21" ry="18" fill={coat} />
      <path d="M42 63q18 9 36 0M46 72q14 7 28 0" fill="none" stroke={GOLD} stroke-width="3.5" />
      <ellipse cx="60" cy="42" rx="20" ry="16" fill={trim} />
      <circle cx="49.5" cy="37" r="8" fill={WHITE} />
      <circle cx="70.5" cy="37" r="8" fill={WHITE} />
      <path d="M51 38h.1m17.9 0h.1" stroke-width="7.5" />
      <path d="M52.3 36.6h.1m17.9 0h.1" stroke={WHITE} stroke-width="2.4" />
      <path d="M54 49q6 5 12 0" fill="none" />
    </>
  );
}

function Spirit(): JSX.Element {
  const { coat, trim } = COLOURS.spirit;
  return (
    <>
      <path
        d="M38 56V44q0-19 17-24 7-2 7-9 20 10 20 33v12q7 2 7 7-3 3-7 1v12q-4 9-11 2-5 8-11 1-6 7-11-1-7 7-11-2V64q-4 2-7-1 0-5 7-7z"
        fill={coat}
      />
      <path d="M75 33q4 9 2 40" fill="none" stroke={trim} stroke-width="3.5" />
      <Face y={44} apart={8.5} />
      <ellipse cx="60" cy="53" rx="2.2" ry="2.8" fill={INK} />
    </>
  );
}

/** Each is drawn in a square of 120, and ends at about y = 80, where the legs begin. */
export const BODIES: Record<Kind, ComponentType> = {
  human: Human,
  robot: Robot,
  beast: Beast,
  insect: Insect,
  spirit: Spirit,
};
