import type { Match } from "../core/contract/match.ts";
import { counted } from "../core/input/text.ts";
import { describeMove, type Replay, sameFacts } from "../core/match/replay.ts";
import { digestOf, outlineOf, type Testimony } from "./testimony.ts";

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
function findingsOfRecord(replay: Replay): Finding[] {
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
    ...(replay.outcome
      ? []
      : [unproved("The record is unfinished: it stops before the match has ended, and shows no winner.")]),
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

function ofShown({ record, steps }: Replay, { shown }: Testimony, witness: Witness): Finding[] {
  const events = steps.flatMap((step) => step.events);
  const eventsUpTo = [0];
  for (const step of steps) eventsUpTo.push((eventsUpTo.at(-1) ?? 0) + step.events.length);
  const seen = events.map(() => false);
  for (const [plies, [count, digest]] of Object.entries(shown)) {
    const end = eventsUpTo[Number(plies)];
    if (end === undefined)
      return [failed(`The record has ${counted(steps.length, "move")}, but this ${witness} was shown move ${plies}.`)];
    const start = Math.max(0, end - count);
    if (digestOf(events.slice(start, end)) !== digest)
      return [
        failed(`${describeMove(record, Number(plies) - 1)} differs from what this ${witness} was shown at the time.`),
      ];
    seen.fill(true, start, end);
  }
  const unseen = steps.filter((_, ply) => !seen[eventsUpTo[ply] ?? 0]).length;
  return [
    ...(unseen < steps.length
      ? [proved(`Every move, die and seal that this ${witness} was shown during play is in the record, unchanged.`)]
      : []),
    ...(unseen > 0
      ? [
          unproved(
            `This ${witness} was not shown ${unseen} of the ${counted(steps.length, "move")}, so a change there may not show.`,
          ),
        ]
      : []),
  ];
}

function ofTerms({ game, record }: Replay, terms: Testimony["terms"], witness: Witness): Finding {
  if (!terms)
    return unproved(`The options are unproved: this ${witness} did not see which ones the match was played with.`);
  // Through the schema, as the record's were, so that an option added in a later release has its default in both.
  const isSame = terms.game === game.id && sameFacts(game.options.safeParse(terms.options).data, record.options);
  return isSame
    ? proved(`The game and its options are those that this ${witness} was shown.`)
    : failed(`The record's game or options are not those that this ${witness} was shown.`);
}

function ofEnd({ steps, outcome, ending }: Replay, end: Testimony["end"], witness: Witness): Finding[] {
  if (!end) {
    if (!outcome) return [];
    const unplayed = ending && UNPLAYED.includes(ending.type);
    return [
      unproved(
        `This ${witness} did not see the match end. ${unplayed ? "No move can show a resignation or a clock running out: for that ending, the record's word stands." : "The result is only what the record's moves and options give."}`,
      ),
    ];
  }
  if (!sameFacts(end, { winner: outcome?.winner, reason: outcome?.reason, plies: steps.length }))
    return [failed(`The record's length, ending or result are not those that this ${witness} was shown.`)];
  return [proved(`The record ends at the move, in the way and with the result that this ${witness} was shown.`)];
}

/**
 * The record against itself, and then against what the client saw while the match was played. `match` is what the server
 * says of it now, which the record must not contradict, but which proves nothing.
 */
export function findingsOf(replay: Replay, testimony: Testimony | null, witness: Witness, match?: Match): Finding[] {
  const own = findingsOfRecord(replay);
  if (!holds(own)) return own;
  const ofOutline = ({ terms, end }: Pick<Testimony, "terms" | "end">): Finding[] => [
    ofTerms(replay, terms, witness),
    ...ofEnd(replay, end, witness),
  ];
  const witnessed = testimony
    ? [
        ofCommitment(replay, testimony, witness),
        ...ofClientSeeds(replay, testimony, witness),
        ...ofShown(replay, testimony, witness),
      ]
    : [
        unproved(
          `This ${witness} has no notes from the match itself, so it cannot tell that this commitment was the one shown at the start, or that these were the moves.`,
        ),
      ];
  const findings = [...own, ...witnessed, ...ofOutline(testimony ?? {})];
  const failures = [findings, match ? ofOutline(outlineOf(match)) : []].find((each) => !holds(each));
  return failures?.filter(({ verdict }) => verdict === "failed") ?? findings;
}

export function holds(findings: readonly Finding[]): boolean {
  return findings.every(({ verdict }) => verdict !== "failed");
}
