import { randomFromNumber } from "../fair/random.ts";
import type { Plan } from "./plan.ts";
import type { Report } from "./report.ts";
import { Session } from "./session.ts";
import type { Sketch } from "./sketch.ts";
import { commonBins, Tally } from "./tally.ts";

const CHECKPOINTS = 25;
const ROLLS_BETWEEN_NEWS = 500_000;

function checkpointsOf(rolls: number): number[] {
  const count = Math.min(CHECKPOINTS, rolls);
  return Array.from({ length: count }, (_, index) => Math.round(((index + 1) * rolls) / count));
}

/**
 * Plays every strategy through every session. Session `n` of a seed has the same dice for each strategy, whichever
 * others run beside it. `onProgress` hears the share done, from 0 to 1, every so often.
 */
export function simulate({ settings, strategies }: Plan, onProgress: (done: number) => void = () => {}): Report {
  const { seed, sessions, rolls } = settings;
  const checkpoints = checkpointsOf(rolls);
  const players = strategies.map((strategy) => ({
    strategy,
    session: new Session(strategy, settings),
    tally: new Tally(checkpoints.length),
  }));
  let played = 0;
  let untold = 0;
  for (let number = 0; number < sessions; number++) {
    for (const { session, tally } of players) {
      const dice = randomFromNumber(seed, number);
      session.reset();
      for (let index = 0; index < checkpoints.length; index++) {
        const checkpoint = checkpoints[index] as number;
        while (session.ending === null && session.rolls < checkpoint) {
          const before = session.rolls;
          session.playTo(Math.min(checkpoint, before + ROLLS_BETWEEN_NEWS), dice);
          untold += session.rolls - before;
          if (untold < ROLLS_BETWEEN_NEWS) continue;
          untold = 0;
          onProgress((played + Math.min(1, session.rolls / rolls)) / (sessions * players.length));
        }
        if (checkpoint === rolls && session.ending === null) session.finish(dice);
        (tally.sketches[index] as Sketch).add(session.net());
      }
      tally.add(session, (players[0]?.session ?? session).net());
      played++;
    }
  }
  const bins = commonBins(players.map(({ tally }) => tally));
  const results = players.map(({ strategy, tally }, index) => tally.report(strategy, checkpoints, bins, index === 0));
  return { format: 1, settings, bins, results };
}
