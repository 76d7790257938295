// Benchmarks scaling with worker count and run count. The tab is hidden, so nothing is rendered.
import { runPaclab, tempDirectory } from "../../tests/e2e/harness.js";
import { timePage } from "../page.js";
import { HELD_OUT, measureInterleaved, measureSeconds, startTable } from "./timing.js";

/** Returns functions that time an experiment, with its evaluations, in the CLI and the page. */
function createExperimentTimers(site, settings, workerCount) {
  const link = String(new URLSearchParams({ ...HELD_OUT, ...settings }));
  return [
    () =>
      measureSeconds(() =>
        runPaclab("run", link, "--threads", workerCount, "--out", tempDirectory),
      ),
    async () => (await timePage(site, link, { workers: workerCount, isHidden: true })).totalSeconds,
  ];
}

/** @param {import("../page.js").Site} site */
export async function benchmarkWorkers(site) {
  const printRow = startTable("Seconds on one worker and on two.", [
    ...["Work", "Command line, 1", "2", "Gain", "Page, 1", "2", "Gain"],
  ]);
  for (const [name, settings] of Object.entries({
    "12 runs of td-mlp": { preset: "td-mlp", runs: 12, games: 500 },
    "One es-mlp run": { preset: "es-mlp", games: 30_000 },
    "One champion run": { preset: "champion", games: 500 },
  })) {
    const measures = [1, 2].flatMap((workerCount) =>
      createExperimentTimers(site, settings, workerCount),
    );
    const [cliSeconds, pageSeconds, parallelCliSeconds, parallelPageSeconds] =
      await measureInterleaved(measures);
    printRow(
      name,
      cliSeconds,
      parallelCliSeconds,
      cliSeconds / parallelCliSeconds,
      pageSeconds,
      parallelPageSeconds,
      pageSeconds / parallelPageSeconds,
    );
  }
}

/** @param {import("../page.js").Site} site */
export async function benchmarkRuns(site) {
  const printRow = startTable("Seconds for runs of td-mlp, 50 games each, on two workers.", [
    ...["Runs", "Command line", "Page"],
  ]);
  for (const runCount of [10, 100]) {
    printRow(
      runCount,
      ...(await measureInterleaved(
        createExperimentTimers(site, { preset: "td-mlp", games: 50, runs: runCount }, 2),
        1,
      )),
    );
  }
}
