import type { JSX } from "preact";
import type { Kind } from "../../../core/characters/attributes.ts";
import { COLOURS } from "./palette.ts";

const HIP_Y = 75;

/** A leg from its hip, given how far the foot is across and down, and which way it points. */
const SHAPES: Record<Kind, (across: number, down: number, toe: number) => string> = {
  human: (across, down, toe) => `q${across} ${down * 0.35} ${across} ${down}h${toe}`,
  robot: (across, down, toe) => `l${across} ${down * 0.55}v${down * 0.45}h${toe}`,
  beast: (across, down, toe) => `q${across * 0.9} ${down * 0.3} ${across} ${down}h${toe * 0.5}`,
  insect: (across, down, toe) => `l${across * 0.9 + toe} ${down * 0.45}l${across * 0.1 - toe} ${down * 0.55}h${toe}`,
  spirit: (across, down, toe) => `c${across} ${down * 0.6} ${across * 0.7 - toe * 2} ${down} ${across + toe} ${down}`,
};

const THICKEST: Record<Kind, number> = { human: 6, robot: 5, beast: 8, insect: 2.6, spirit: 5 };

/** Legs fan out and grow thinner as there are more, so that even twelve can be counted. */
export function Legs({ kind, count }: { kind: Kind; count: number }): JSX.Element {
  const stride = Math.min(16, 84 / count);
  const width = Math.min(THICKEST[kind], stride * 0.38);
  const paths = Array.from({ length: count }, (_, index) => {
    const place = index - (count - 1) / 2;
    const foot = place * stride;
    const hip = place * Math.min(14, 36 / count);
    const down = 26 - foot ** 2 / 190;
    const toe = (place < 0 ? -1 : 1) * stride * 0.2;
    return `M${60 + hip} ${HIP_Y}${SHAPES[kind](foot - hip, down, toe)}`;
  });
  return (
    <g fill="none">
      {paths.map((path) => (
        <g key={path} data-leg>
          <path d={path} stroke-width={width + 3} />
          <path d={path} stroke-width={width} stroke={COLOURS[kind].leg} />
        </g>
      ))}
    </g>
  );
}
