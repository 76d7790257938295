// Times each figure with three runs per condition, the fewest that show the shape of its curves.
import { runPaclab, tempDirectory } from "../../tests/e2e/harness.js";
import { timePage, withPage } from "../page.js";
import { HELD_OUT, measureSeconds, startTable } from "./timing.js";

const RUN_COUNT = 3;

/** @param {import("../page.js").Site} site */
export async function benchmarkFigures(site) {
  const links = await withPage(site, "", {}, (page) =>
    page.$$eval('#catalogue [value^="figure="]', (cards) => cards.map((card) => card.value)),
  );
  const printRow = startTable(`Seconds for ${RUN_COUNT} runs of each condition, on every core.`, [
    ...["Figure", "Command line", "Page", "Frames a second", "Tasks over 50 ms"],
  ]);
  for (const figure of links.map((link) => new URLSearchParams(link).get("figure"))) {
    const { seed } = HELD_OUT;
    const cliSeconds = measureSeconds(() =>
      runPaclab("reproduce", figure, "--runs", RUN_COUNT, "--seed", seed, "--out", tempDirectory),
    );
    const { totalSeconds, frameRate, longTasks } = await timePage(site, {
      figure,
      runs: RUN_COUNT,
      seed,
    });
    printRow(figure, cliSeconds, totalSeconds, frameRate, longTasks.length);
  }
}
