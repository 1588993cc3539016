/** Plain game-tree search from the written rules. It shares no code and no theory with the game. */
export function searcher({ variant, misere = false, takes = null }) {
  const known = new Map();

  function moves({ piles, limit = Infinity }) {
    const found = [];
    piles.forEach((pile, index) => {
      for (let count = 1; count <= Math.min(pile, limit); count++) {
        if (takes && !takes.includes(count)) continue;
        const text = piles.length === 1 ? `take ${count}` : `take ${count} from ${index + 1}`;
        found.push({
          text,
          piles: piles.with(index, pile - count),
          limit: variant === "fibonacci" ? 2 * count : limit,
        });
      }
    });
    for (let count = 1; variant === "wythoff" && count <= Math.min(...piles); count++) {
      found.push({ text: `take ${count} from both`, piles: piles.map((pile) => pile - count) });
    }
    return found;
  }

  /** Whether the mover wins, and in how many moves if the winner hurries and the loser stalls. */
  function solve(spot) {
    const key = `${spot.piles}/${spot.limit ?? Infinity}`;
    if (!known.has(key)) {
      const next = moves(spot).map(solve);
      const lost = next.filter((result) => !result.wins).map((result) => result.length);
      if (next.length === 0) known.set(key, { wins: misere, length: 0 });
      else if (lost.length > 0) known.set(key, { wins: true, length: 1 + Math.min(...lost) });
      else known.set(key, { wins: false, length: 1 + Math.max(...next.map((result) => result.length)) });
    }
    return known.get(key);
  }

  return { moves, solve };
}
