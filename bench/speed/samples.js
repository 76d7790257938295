// Times the rationality agent's training at 1, 10 and 100 times its default sample count.
import { train } from "../../pkg/paclab.js";
import { trainOnCommandLine } from "../../tests/e2e/harness.js";
import { withPage } from "../page.js";
import { HELD_OUT, measureSeconds, startTable } from "./timing.js";

const SEEDS = Array.from({ length: 10 }, (_, index) => HELD_OUT.seed + index);

/** Runs in the page. */
async function timeTraining(settings) {
  const { train } = await import(new URL("pkg/paclab.js", location.href).href);
  const startTime = performance.now();
  train(settings);
  return (performance.now() - startTime) / 1000;
}

/** @param {import("../page.js").Site} site */
export async function benchmarkSamples(site) {
  const printRow = startTable(
    `Seconds for rationality on one thread: the mean of ${SEEDS.length} seeds.`,
    [...["Games", "Samples", "Command line", "Library", "Page, training alone"]],
  );
  await withPage(site, { preset: "rationality" }, {}, async (page) => {
    for (const games of [10, 100, 1_000]) {
      const measurements = [];
      for (const seed of SEEDS) {
        const settings = { preset: "rationality", seed, games };
        const cliResult = trainOnCommandLine({ ...settings, threads: 1 });
        const wasmSeconds = [
          measureSeconds(() => train(settings)),
          await page.evaluate(timeTraining, settings),
        ];
        measurements.push([cliResult.ticks, cliResult.seconds, ...wasmSeconds]);
      }
      const computeColumnMean = (column) =>
        measurements.reduce((sum, measurement) => sum + measurement[column], 0) / SEEDS.length;
      printRow(games, Math.round(computeColumnMean(0)), ...[1, 2, 3].map(computeColumnMean));
    }
  });
}
