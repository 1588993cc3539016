/** Racing clients run tournaments while the server misbehaves. Afterwards, all that they were shown is held to the end. */
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { checkRecord } from "../../core/match/read-record.ts";
import { matchesOf, newPlayer, ok, persist } from "./client.ts";
import { anyMove } from "./moves.ts";

const SHORT_NIM = { game: "nim", options: { variant: "heaps", piles: [2, 3] } };
export const CUPS = [
  { ...SHORT_NIM, format: "round-robin", house: ["easy", "medium"] },
  { ...SHORT_NIM, format: "swiss", rounds: 3, gamesEach: 2, house: ["expert"] },
  { game: "battleship", options: { rows: 2, columns: 2, ships: [1] }, format: "swiss", rounds: 4 },
];

export const newField = (url) => Promise.all(Array.from({ length: 7 }, () => newPlayer(url)));

const twice = async (request) => (await Promise.all([ok(persist(request)), ok(persist(request))]))[0];

/** Each entrant has two of these, as if in two tabs. */
async function playTab(player, path, shown, random) {
  for (;;) {
    const seen = await ok(persist(() => player.get(path)));
    shown.push(seen);
    if (seen.status === "finished") return;
    const { matches } = await ok(persist(() => player.get("/me/turns")));
    for (const match of matches) {
      const move = { move: anyMove(match, random), version: match.version };
      const answer = await persist(() => player.post(`/matches/${match.id}/moves`, move));
      if (answer.status !== 409) await ok(answer);
    }
    if (matches.length === 0) await sleep(100);
  }
}

/** The first of `players` organises, and the last withdraws once a round has been played. */
export async function playCup([organiser, ...entrants], request, key, random) {
  const body = { ...request, name: "Cup", secondsPerMove: 600 };
  const { id, invite } = await twice(() => organiser.post("/tournaments", body, { "Idempotency-Key": key }));
  const path = `/tournaments/${id}`;
  const shown = await Promise.all(entrants.map((player) => twice(() => player.post(`${path}/join`, { invite }))));
  shown.push(await twice(() => organiser.post(`${path}/start`)));
  const withdraw = async () => {
    while (!shown.some(({ round }) => round > 1)) await sleep(10);
    shown.push(await twice(() => entrants.at(-1).post(`${path}/withdraw`)));
  };
  await Promise.all([withdraw(), ...[...entrants, ...entrants].map((player) => playTab(player, path, shown, random))]);
  return { path, organiser, entrants, shown };
}

async function matchIdsOf(player, tournamentId) {
  return (await matchesOf(player)).filter(({ tournament }) => tournament?.id === tournamentId).map(({ id }) => id);
}

export async function* faultsOfCup({ path, organiser, entrants, shown }) {
  const { id, format, rounds, gamesEach, standings, pairings, byes } = await ok(organiser.get(path));
  const meetings = new Set(pairings.map(({ players, game }) => `${players.toSorted()} ${game}`));
  if (meetings.size < pairings.length) yield `paired twice: ${id}`;
  for (const seen of shown.flatMap((tournament) => tournament.pairings)) {
    const isKept = (last) => isDeepStrictEqual(seen, seen.reason ? last : { ...last, winner: null, reason: null });
    if (!pairings.some(isKept)) yield `shown, then changed: ${JSON.stringify(seen)}`;
  }
  for (const { matchId, players, winner, reason } of pairings.filter((pairing) => pairing.matchId)) {
    const { failure, outcome } = checkRecord(await ok(organiser.get(`/matches/${matchId}/record`)));
    if (failure || players[outcome.winner] !== winner || outcome.reason !== reason) yield `misreported: ${matchId}`;
  }
  for (const { playerId, status, played, points } of standings) {
    const own = pairings.filter(({ players }) => players.includes(playerId));
    const rested = byes.filter((bye) => bye.playerId === playerId).length * gamesEach;
    const earned = own.filter(({ winner }) => winner === playerId).length + (format === "swiss" ? rested : 0);
    if (played !== own.length || points !== earned)
      yield `miscounted: ${JSON.stringify({ id, status, played, points, paired: own.length, rested, earned })}`;
    if (status === "in" && played + rested !== rounds * gamesEach) yield `a pairing was lost: ${playerId} in ${id}`;
    const player = entrants.find((entrant) => entrant.id === playerId);
    const paired = own.flatMap(({ matchId }) => matchId ?? []);
    if (player && !isDeepStrictEqual((await matchIdsOf(player, id)).sort(), paired.sort()))
      yield `a match without a pairing: ${playerId} in ${id}`;
  }
}
