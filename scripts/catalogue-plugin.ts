import { fileURLToPath } from "node:url";
import type { GameFacts } from "virtual:games";
import { type Plugin, runnerImport } from "vite";

const ID = "virtual:games";

/** Gives the page what each game declares, without the rules: the front page has no room for those. */
export function cataloguePlugin(): Plugin {
  return {
    name: "parlour-catalogue",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id): Promise<string | null> {
      if (id !== `\0${ID}`) return null;
      const list = fileURLToPath(new URL("../core/games/list.ts", import.meta.url));
      const { module, dependencies } = await runnerImport<typeof import("../core/games/list.ts")>(list);
      for (const file of [list, ...dependencies]) this.addWatchFile(file);
      const facts = module.GAMES.map(({ id, name, seats, opponent, coach }): [string, GameFacts] => [
        id,
        {
          name,
          seats,
          hasComputer: seats === 2 && Boolean(opponent),
          hasHints: Boolean(coach),
          hasReview: Boolean(coach?.review),
        },
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(facts))}`;
    },
  };
}
