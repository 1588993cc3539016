import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, expectAccessible, PHONE, test } from "../support/browser.ts";
import { PARLOUR, scratchFolder } from "../support/server.ts";

test("a contest's report stands alone, and its records open in the viewer", async ({ page, server }) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "<b>Zoë.js"), 'process.stdin.on("data", () => console.log("<i>thinking</i>"));');
  const line = "arena battleship-solo pocket . expert --games 2 --seed 1 --out out";
  execFileSync(process.execPath, [PARLOUR, ...line.split(" ")], { cwd, stdio: "pipe" });

  const report = pathToFileURL(join(cwd, "out/report.html")).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.setViewportSize(PHONE);
  await page.goto(report);
  await expect(page.getByRole("table").first()).toContainText("<b>Zoë");
  await expect(page.getByText('It printed "<i>thinking</i>"')).toBeVisible();
  await expectAccessible(page);
  expect(requests).toEqual([report]);

  const records = readdirSync(join(cwd, "out/records"));
  for (const record of [records[0], records.at(-1)]) {
    await page.goto(`${server.url}/verify`);
    await page.getByLabel("Choose a record file").setInputFiles(join(cwd, "out/records", record));
    await expect(page.getByText("The record checks out")).toBeVisible();
    await expect(page.locator(".bs-chart")).toBeVisible();
  }
});
