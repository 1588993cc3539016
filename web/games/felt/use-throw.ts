import { useEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../ui/motion.ts";

export const LANDING_TIME = 620;

type Events = readonly { type: string }[];

export function landingTime(events: Events): number {
  return !prefersReducedMotion() && events.some((event) => event.type === "rolled") ? LANDING_TIME : 0;
}

interface Throw<Scene> {
  /** The scene to draw: the one from before the roll, until the dice are at rest. */
  shown: Scene;
  tumbling: boolean;
  /** The version whose roll is coming to rest. */
  landing: number | null;
  /** Sets the dice tumbling at once, while `send` fetches the result. */
  toss(send: () => Promise<boolean>): Promise<void>;
  /** Cuts a landing short, for a player who is ahead of it. */
  settle(): void;
}

/** Keeps the result of a roll off the felt until the dice show it. */
export function useThrow<Scene>(scene: Scene, version: number, events: Events): Throw<Scene> {
  const [settled, setSettled] = useState(version);
  const [tossedAt, setTossedAt] = useState<number | null>(null);
  const shown = useRef(scene);
  const landing = version > settled && landingTime(events) > 0 ? version : null;
  if (landing === null) shown.current = scene;
  const settle = (): void => setSettled(version);

  useEffect(() => {
    const timer = setTimeout(settle, landing === null ? 0 : LANDING_TIME);
    return () => clearTimeout(timer);
  }, [version]);

  async function toss(send: () => Promise<boolean>): Promise<void> {
    settle();
    setTossedAt(version);
    if (!(await send())) setTossedAt(null);
  }

  return { shown: shown.current, tumbling: tossedAt === version, landing, toss, settle };
}
