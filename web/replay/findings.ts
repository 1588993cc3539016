import { counted } from "../../functions/input/text.ts";
import { describeMove, type Replay } from "../../functions/matches/replay.ts";
import { digestOf, type Testimony } from "./witness.ts";

export interface Finding {
  verdict: "proved" | "unproved" | "failed";
  text: string;
}

const proved = (text: string): Finding => ({ verdict: "proved", text });
const unproved = (text: string): Finding => ({ verdict: "unproved", text });
const failed = (text: string): Finding => ({ verdict: "failed", text });

function pliesWith({ steps }: Replay, fact: string): number[] {
  return steps.flatMap(({ events }, ply) => (events.some((event) => fact in event) ? [ply] : []));
}

function ofRecord(replay: Replay): Finding[] {
  if (replay.failure) return [failed(replay.failure.message)];
  const rolls = pliesWith(replay, "dice").length;
  const seals = pliesWith(replay, "seal").length;
  return [
    proved("The revealed seed has the fingerprint (the commitment) that the record gives."),
    proved(
      `Replaying ${counted(replay.steps.length, "move")} by the rules gives the same events${replay.record.result ? " and the same result" : ""}.`,
    ),
    ...(rolls > 0
      ? [proved(`The dice of ${counted(rolls, "roll")} follow from the server's seed and the client's.`)]
      : []),
    ...(seals > 0 ? [proved(`The hidden choices match their ${counted(seals, "seal")}.`)] : []),
  ];
}

function ofCommitment({ record }: Replay, { commitment, since }: Testimony): Finding {
  if (commitment !== record.commitment)
    return failed("The commitment is not the one that this browser saw during the match.");
  const when = since === 0 ? "before the first move" : `from move ${since + 1} on`;
  return proved(`This browser saw that same commitment ${when}, so the seed was not changed after that.`);
}

function ofClientSeeds(replay: Replay, { clientSeeds }: Testimony): Finding[] {
  const { record } = replay;
  const [changed] =
    Object.entries(clientSeeds).find(([ply, sent]) => record.moves[Number(ply)]?.clientSeed !== sent) ?? [];
  if (changed !== undefined)
    return [failed(`${describeMove(record, Number(changed))} does not use the seed that this browser sent.`)];
  const rolls = pliesWith(replay, "dice");
  const foreign = rolls.filter((ply) => !(ply in clientSeeds)).length;
  if (rolls.length === 0) return [];
  if (foreign === 0)
    return [
      proved("Every roll used the fresh seed that this browser sent, so the server could not know it in advance."),
    ];
  return [
    unproved(
      `For ${foreign} of ${counted(rolls.length, "roll")}, this browser has no note of sending the client seed. The others used its own.`,
    ),
  ];
}

function ofShown({ record }: Replay, { shown }: Testimony): Finding[] {
  const events = record.moves.flatMap((move) => move.events ?? []);
  const eventsUpTo = [0];
  for (const move of record.moves) eventsUpTo.push((eventsUpTo.at(-1) ?? 0) + (move.events?.length ?? 0));
  const changes = Object.entries(shown);
  for (const [plies, [count, digest]] of changes) {
    const end = eventsUpTo[Number(plies)] ?? 0;
    if (digestOf(events.slice(Math.max(0, end - count), end)) !== digest) {
      return [
        failed(`${describeMove(record, Number(plies) - 1)} differs from what this browser was shown at the time.`),
      ];
    }
  }
  return changes.length > 0
    ? [proved("Every die, seal and outcome that this browser was shown during play is in the record, unchanged.")]
    : [];
}

/** The record against itself, and then against what this browser saw while the match was played. */
export function findingsOf(replay: Replay, testimony: Testimony | null): Finding[] {
  const witnessed = testimony
    ? [ofCommitment(replay, testimony), ...ofClientSeeds(replay, testimony), ...ofShown(replay, testimony)]
    : [
        unproved(
          "This browser has no notes from the match itself, so it cannot tell that this commitment was the one shown at the start.",
        ),
      ];
  const findings = [...ofRecord(replay), ...witnessed];
  const failures = findings.filter(({ verdict }) => verdict === "failed");
  return failures.length > 0 ? failures : findings;
}
