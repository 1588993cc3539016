import type { Plan } from "../../core/simulator/plan.ts";
import type { Report } from "../../core/simulator/report.ts";
import { simulate } from "../../core/simulator/simulate.ts";

export type News = { done: number } | { report: Report };

const tell = (news: News): void => postMessage(news);

addEventListener("message", ({ data }: MessageEvent<Plan>) => {
  tell({ report: simulate(data, (done) => tell({ done })) });
});
