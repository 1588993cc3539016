import { newPlayer, ok } from "./client.ts";
import { anyMove } from "./moves.ts";

/** Whoever moves first wins, with the only move there is. */
export const ONE_MOVE = { game: "nim", options: { variant: "heaps", piles: [1] } };

/** A tournament that `count` new players have entered, as "Entrant 0" with the reference "secret-0", and so on. */
export async function organise(url, count, request = {}) {
  const organiser = await newPlayer(url, "Organiser");
  const made = await ok(organiser.post("/tournaments", { name: "Cup", game: "nim", secondsPerMove: 600, ...request }));
  const path = `/tournaments/${made.id}`;
  const entrants = [];
  for (let at = 0; at < count; at++) {
    entrants.push(await newPlayer(url, `Entrant ${at}`));
    await ok(entrants[at].post(`${path}/join`, { invite: made.invite, reference: `secret-${at}` }));
  }
  return {
    ...made,
    path,
    organiser,
    entrants,
    start: (body) => ok(organiser.post(`${path}/start`, body)),
    read: () => ok(organiser.get(path)),
    entrant: (playerId) => entrants.find(({ id }) => id === playerId),
    async until(isDone) {
      let seen = await this.read();
      while (!isDone(seen)) seen = await ok(organiser.get(`${path}?after=${seen.version}`));
      return seen;
    },
  };
}

/** Plays a whole tournament as docs/tournaments.md says that a plain HTTP program may. */
export async function playAlong(player, { id }, random) {
  for (;;) {
    const { matches, tournaments } = await ok(player.get(`/me/turns?wait=true&tournament=${id}`));
    for (let match of matches) {
      while (match.toMove.includes(match.seat)) {
        const move = { move: anyMove(match, random), version: match.version, wait: true };
        const answer = await player.post(`/matches/${match.id}/moves`, move);
        match = answer.body.code === "stale_version" ? answer.body.match : await ok(answer);
      }
    }
    if (tournaments[0].status === "finished" || tournaments[0].entrant.status !== "in") return;
  }
}
