import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../support/checkout.ts";
import { server } from "../support/shared-server.ts";

test("the README's curl session works when pasted", async () => {
  const [, session] = /```bash\n(API=http:\/\/127\.0\.0\.1:8787.*?)```/s.exec(readFileSync("README.md", "utf8"));
  const { output } = await run(["bash", "-e"], { input: session.replaceAll("http://127.0.0.1:8787", server.url) });
  expect(output).toMatch(/take 1.*You took 3\.\nThe computer took 3\./is);
});

test("every link in the manual leads somewhere", () => {
  const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((name) =>
    name.endsWith(".md"),
  );
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
  );
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter((link) => !existsSync(link))).toEqual([]);
});
