import { counted } from "../functions/input/text.ts";
import { describeMove, type Replay } from "../functions/matches/replay.ts";
import { digestOf, type Testimony } from "./testimony.ts";

export interface Finding {
  verdict: "proved" | "unproved" | "failed";
  text: string;
}

type Witness = "browser" | "terminal";

const UNPLAYED: readonly string[] = ["resigned", "timeout", "abandoned"];

const proved = (text: string): Finding => ({ verdict: "proved", text });
const unproved = (text: string): Finding => ({ verdict: "unproved", text });
const failed = (text: string): Finding => ({ verdict: "failed", text });

function pliesWith({ steps }: Replay, fact: string): number[] {
  return steps.flatMap(({ events }, ply) => (events.some((event) => fact in event) ? [ply] : []));
}

/** The record against itself. It may leave out its events and its result, and what it leaves out is not proved. */
export function findingsOfRecord(replay: Replay): Finding[] {
  const { record, steps, failure } = replay;
  if (failure) return [failed(failure.message)];
  const claims = (ply: number, fact: string): boolean => !!record.moves[ply]?.events?.some((event) => fact in event);
  const ofFact = (fact: string, holds: (count: number) => string, missing: (count: number) => string): Finding[] => {
    const plies = pliesWith(replay, fact);
    const claimed = plies.filter((ply) => claims(ply, fact)).length;
    return [
      ...(claimed > 0 ? [proved(holds(claimed))] : []),
      ...(claimed < plies.length ? [unproved(missing(plies.length - claimed))] : []),
    ];
  };
  const compared = [
    ...(record.moves.some(({ events }) => events?.length) ? ["the same events"] : []),
    ...(record.result ? ["the same result"] : []),
  ];
  return [
    proved("The revealed seed has the fingerprint (the commitment) that the record gives."),
    proved(
      `Replaying ${counted(steps.length, "move")} by the rules gives ${compared.join(" and ") || "no illegal move"}.`,
    ),
    ...ofFact(
      "dice",
      (rolls) => `The dice of ${counted(rolls, "roll")} follow from the server's seed and the client's.`,
      (rolls) => `For ${counted(rolls, "roll")} the record gives no dice to compare: they come from the seeds alone.`,
    ),
    ...ofFact(
      "seal",
      (seals) => `The hidden choices match their ${counted(seals, "seal")}.`,
      (seals) => `The record gives no seal for ${counted(seals, "hidden choice")}, so a change there would not show.`,
    ),
    ...(replay.ending && UNPLAYED.includes(replay.ending.type)
      ? [unproved("No move can show a resignation or a clock running out: for that ending, the record's word stands.")]
      : []),
  ];
}

function ofCommitment({ record }: Replay, { commitment, since }: Testimony, witness: Witness): Finding {
  if (commitment !== record.commitment)
    return failed(`The commitment is not the one that this ${witness} saw during the match.`);
  const when = since === 0 ? "before the first move" : `from move ${since + 1} on`;
  return proved(`This ${witness} saw that same commitment ${when}, so the seed was not changed after that.`);
}

function ofClientSeeds(replay: Replay, { clientSeeds, unconfirmedSeeds = {} }: Testimony, witness: Witness): Finding[] {
  const { record } = replay;
  const [changed] =
    Object.entries(clientSeeds).find(([ply, sent]) => record.moves[Number(ply)]?.clientSeed !== sent) ?? [];
  if (changed !== undefined)
    return [failed(`${describeMove(record, Number(changed))} does not use the seed that this ${witness} sent.`)];
  const rolls = pliesWith(replay, "dice");
  const isOwn = (ply: number): boolean => (clientSeeds[ply] ?? unconfirmedSeeds[ply]) === record.moves[ply]?.clientSeed;
  const foreign = rolls.filter((ply) => !isOwn(ply)).length;
  if (rolls.length === 0) return [];
  if (foreign === 0)
    return [
      proved(`Every roll used the fresh seed that this ${witness} sent, so the server could not know it in advance.`),
    ];
  return [
    unproved(
      `For ${foreign} of ${counted(rolls.length, "roll")}, this ${witness} has no note of sending the client seed.${foreign < rolls.length ? " The others used its own." : ""}`,
    ),
  ];
}

function ofShown({ record }: Replay, { shown }: Testimony, witness: Witness): Finding[] {
  const events = record.moves.flatMap((move) => move.events ?? []);
  const eventsUpTo = [0];
  for (const move of record.moves) eventsUpTo.push((eventsUpTo.at(-1) ?? 0) + (move.events?.length ?? 0));
  const changes = Object.entries(shown);
  for (const [plies, [count, digest]] of changes) {
    const end = eventsUpTo[Number(plies)] ?? 0;
    if (digestOf(events.slice(Math.max(0, end - count), end)) !== digest) {
      return [
        failed(`${describeMove(record, Number(plies) - 1)} differs from what this ${witness} was shown at the time.`),
      ];
    }
  }
  return changes.length > 0
    ? [proved(`Every die, seal and outcome that this ${witness} was shown during play is in the record, unchanged.`)]
    : [];
}

/** The record against itself, and then against what the client saw while the match was played. */
export function findingsOf(replay: Replay, testimony: Testimony | null, witness: Witness): Finding[] {
  const witnessed = testimony
    ? [
        ofCommitment(replay, testimony, witness),
        ...ofClientSeeds(replay, testimony, witness),
        ...ofShown(replay, testimony, witness),
      ]
    : [
        unproved(
          `This ${witness} has no notes from the match itself, so it cannot tell that this commitment was the one shown at the start.`,
        ),
      ];
  const findings = [...findingsOfRecord(replay), ...witnessed];
  const failures = findings.filter(({ verdict }) => verdict === "failed");
  return failures.length > 0 ? failures : findings;
}
