import type { ComponentChildren, JSX } from "preact";

/** The subject lies in the middle square, which is never cropped. The rest fills a wider or a taller frame. */
function Scene({ ground, children }: { ground: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg viewBox="40 0 120 120" aria-hidden="true">
      <path d="M-60-120h320v360H-60z" fill={`var(--${ground})`} />
      {children}
    </svg>
  );
}

/** Round caps on lines of no length draw dots in very few bytes. */
function Dots({ at, size, colour }: { at: string; size: number; colour: string }): JSX.Element {
  return (
    <path d={at.replace(/(\S+) ?/g, "M$1h0")} stroke={`var(--${colour})`} stroke-width={size} stroke-linecap="round" />
  );
}

function Die({ place, pips }: { place: string; pips: string }): JSX.Element {
  return (
    <g transform={place}>
      <rect x="-19" y="-16" width="42" height="42" rx="9" opacity=".25" />
      <rect x="-21" y="-21" width="42" height="42" rx="9" fill="var(--ivory)" />
      <Dots at={pips} size={7.5} colour="ebony" />
    </g>
  );
}

export function CrapsPicture(): JSX.Element {
  return (
    <Scene ground="felt">
      <path d="M-10 78q110 52 220 0M-10 90q110 52 220 0" fill="none" stroke="var(--brass)" opacity=".55" />
      <Die place="translate(77 51)rotate(-14)" pips="-10,-10 10,-10 0,0 -10,10 10,10" />
      <Die place="translate(124 66)rotate(17)" pips="-10,10 10,-10" />
    </Scene>
  );
}

function Chips({ x, y, count, colour }: { x: number; y: number; count: number; colour: string }): JSX.Element {
  return (
    <g fill={`var(--${colour})`}>
      {Array.from({ length: count }, (_, chip) => (
        <g key={chip} transform={`translate(${x} ${y - chip * 6})`}>
          <path d="M-18 0v5a18 8 0 0 0 36 0V0a18 8 0 0 0-36 0a18 8 0 0 0 36 0" stroke="#0005" stroke-width=".8" />
          <path d="M-12 6v5M0 8v5M12 6v5" stroke="var(--ivory)" stroke-width="4" />
          <ellipse rx="11" ry="4.5" stroke="var(--ivory)" stroke-dasharray="3 2" />
        </g>
      ))}
    </g>
  );
}

export function CrapsTablePicture(): JSX.Element {
  return (
    <Scene ground="felt-deep">
      <path
        d="M0 46h200M0 14h200M10 14v32m30 0V14m30 0v32m30 0V14m30 0v32m30 0V14m30 0v32"
        stroke="var(--brass)"
        opacity=".55"
      />
      {[4, 5, 6, 8, 9, 10].map((number, box) => (
        <text
          key={number}
          x={25 + box * 30}
          y="36"
          fill="var(--brass)"
          font-size="17"
          font-family="Georgia,serif"
          text-anchor="middle"
        >
          {number}
        </text>
      ))}
      <Chips x={120} y={79} count={5} colour="ebony" />
      <Chips x={78} y={85} count={4} colour="lacquer" />
      <Chips x={112} y={96} count={2} colour="wood" />
    </Scene>
  );
}

export function NimPicture(): JSX.Element {
  const rows = ["100,32", "88,48 112,48", "76,63 100,63 124,63"];
  return (
    <Scene ground="brass">
      <ellipse cx="100" cy="102" rx="52" ry="6" opacity=".15" />
      {rows.map((row) => (
        <g key={row}>
          <Dots at={row} size={25} colour="wood-deep" />
          <Dots at={row} size={23} colour="lacquer" />
          <g transform="translate(-4 -5)" opacity=".6">
            <Dots at={row} size={5} colour="ivory" />
          </g>
        </g>
      ))}
      <path d="M55 68h90l-10 34H65z" fill="var(--wood)" />
      <path
        d="M59 80h82M62 91h76M72 68l5 34M91 68l1 34M109 68l-1 34M128 68l-5 34"
        stroke="var(--wood-deep)"
        opacity=".6"
      />
      <path d="M54 68h92M66 102h68" stroke="var(--wood-deep)" stroke-width="6" stroke-linecap="round" />
    </Scene>
  );
}

export function BattleshipPicture(): JSX.Element {
  return (
    <Scene ground="navy">
      <path d="M100-96v312" stroke="var(--ivory)" stroke-width="200" stroke-dasharray="1 23" opacity=".16" />
      <path d="M4 60h200" stroke="var(--ivory)" stroke-width="360" stroke-dasharray="1 23" opacity=".16" />
      <path d="M63 50h56q18 1 28 10.5Q137 70 119 71H63a10 10 0 0 1 0-21" fill="#a9b7c4" />
      <path d="M78 55h22v11H78zM62 59h10v3H62z" fill="var(--navy)" opacity=".55" />
      <path
        d="m113 45 4 9 9-4-4 9 9 5-10 2 1 10-8-7-8 7 1-10-10-3 10-4-4-9 9 4z"
        fill="var(--lacquer)"
        stroke="var(--brass)"
        stroke-width="1.5"
      />
      {["translate(88 36)", "translate(136 84)", "translate(40 84)", "translate(160 36)"].map((place) => (
        <g key={place} transform={place} fill="none" stroke="var(--ivory)">
          <circle r="7" opacity=".5" />
          <circle r="2.5" stroke-width="1.5" />
        </g>
      ))}
    </Scene>
  );
}

export function WorkshopPicture(): JSX.Element {
  return (
    <Scene ground="wood-deep">
      <circle cx="100" cy="60" r="47" fill="var(--wood)" />
      <path
        d="M84 78 74 97h-6M95 78l-3 19h-6M105 78l3 19h6M116 78l10 19h6M100 38V27"
        fill="none"
        stroke="var(--ebony)"
        stroke-width="3.5"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <path d="M76 62Q54 62 48 38q20 2 28 14M124 62q22 0 28-24-20 2-28 14" fill="var(--brass)" />
      <rect x="75" y="37" width="50" height="44" rx="13" fill="var(--ivory)" />
      <Dots at="90,55 110,55" size={7} colour="ebony" />
      <Dots at="100,25" size={9} colour="lacquer" />
      <path d="M92 67q8 7 16 0" fill="none" stroke="var(--ebony)" stroke-width="2.5" stroke-linecap="round" />
    </Scene>
  );
}

export function SimulatorPicture(): JSX.Element {
  return (
    <Scene ground="navy-deep">
      <path d="M40 56Q80 22 200 22v96Q80 98 40 56" fill="var(--ivory)" opacity=".1" />
      <path d="M40 56q50-14 160-8v46Q90 80 40 56" fill="var(--ivory)" opacity=".14" />
      <path d="M0 56h200" stroke="var(--ivory)" stroke-dasharray="3 4" opacity=".5" />
      <path
        d="m40 56 12-9 10 13 12-19 12 11 9-7 13 24 11-9 12 17 13-10 14 16 12-6 30 12"
        fill="none"
        stroke="var(--brass)"
        stroke-width="2.5"
        stroke-linejoin="round"
      />
    </Scene>
  );
}
