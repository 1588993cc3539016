import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type FleetRules, formatPlacement } from "../../../core/games/battleship/fleet.ts";
import type { Placement, Ship } from "../../../core/games/battleship/schemas.ts";
import { extent, shifted } from "./draft.ts";
import { Hull, hullTransform, UNIT } from "./hull.tsx";
import { ARROWS, isPlainKey } from "./keys.ts";

/** A press that strays fewer pixels than this is a tap. */
const SLOP = 8;

interface MovableShipProps {
  ship: Ship;
  placement: Placement;
  rules: FleetRules;
  selected: boolean;
  faulty: boolean;
  onMove(placement: Placement): void;
  onTurn(): void;
}

interface Grip {
  from: Placement;
  /** Where it was pressed, in pixels from the corner of the water, which may pan during a drag. */
  x: number;
  y: number;
  dragged: boolean;
}

type Press = TargetedPointerEvent<HTMLElement>;

function onWater({ currentTarget, clientX, clientY }: Press): { x: number; y: number; width: number } {
  const { left, top, width } = (currentTarget.parentElement as HTMLElement).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top, width };
}

export function MovableShip({
  ship,
  placement,
  rules,
  selected,
  faulty,
  onMove,
  onTurn,
}: MovableShipProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const grip = useRef<Grip | null>(null);
  /** A drag ends in a click, which must not turn the ship. */
  const dropped = useRef(false);
  const { rows, columns } = extent(placement, ship.length);

  useLayoutEffect(() => {
    if (selected && !grip.current) button.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [placement]);

  function press(event: Press): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { from: placement, ...onWater(event), dragged: false };
    dropped.current = false;
  }

  function drag(event: Press): void {
    if (!grip.current) return;
    const { x, y, width } = onWater(event);
    const [across, down] = [x - grip.current.x, y - grip.current.y];
    grip.current.dragged ||= Math.hypot(across, down) > SLOP;
    if (!grip.current.dragged) return;
    const side = width / rules.columns;
    const by = { row: Math.round(down / side), column: Math.round(across / side) };
    const next = shifted(grip.current.from, ship.length, by, rules);
    if (next.row !== placement.row || next.column !== placement.column) onMove(next);
  }

  function release(): void {
    dropped.current = grip.current?.dragged ?? false;
    grip.current = null;
  }

  function tap(event: MouseEvent): void {
    const byKey = event.detail === 0;
    if (byKey || !dropped.current) onTurn();
  }

  function steer(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || !isPlainKey(event)) return;
    event.preventDefault();
    onMove(shifted(placement, ship.length, step, rules));
  }

  return (
    <button
      ref={button}
      type="button"
      class="bs-ship"
      data-repeatable
      data-selected={selected}
      data-faulty={faulty}
      aria-label={`${ship.name}, ${ship.length} long, ${formatPlacement(placement)}`}
      aria-describedby="bs-how-to-place"
      style={{ "--row": placement.row, "--column": placement.column, "--rows": rows, "--columns": columns }}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={release}
      onPointerCancel={release}
      onClick={tap}
      onKeyDown={steer}
    >
      <svg viewBox={`0 0 ${columns * UNIT} ${rows * UNIT}`} aria-hidden="true">
        <g transform={hullTransform({ ...placement, row: 0, column: 0 })}>
          <Hull ship={ship} />
        </g>
      </svg>
    </button>
  );
}
