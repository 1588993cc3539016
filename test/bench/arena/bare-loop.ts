import { spawn } from "node:child_process";

/** Sends ready-made lines to two bots in turn, and waits for each answer without reading it. */
export async function bareLoop(python: string, bot: string, lines: string[][]): Promise<void> {
  const bots = lines.map(() => spawn(python, [bot]));
  let answered: () => void;
  for (const { stdout } of bots) stdout.on("data", () => answered());
  for (let turn = 0; lines.some((own) => turn < own.length); turn++) {
    for (const [seat, own] of lines.entries()) {
      if (turn >= own.length) continue;
      bots[seat].stdin.write(own[turn]);
      await new Promise<void>((resolve) => (answered = resolve));
    }
  }
  for (const { stdin } of bots) stdin.end();
}
