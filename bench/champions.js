// Scores the champions after 5 s of training in the page, and at the end of training.
// Arguments: [first seed] [seed count]
import { launchBrowser, runPaclab, startServer, trainOnCommandLine } from "../tests/e2e/harness.js";
import { timePage } from "./page.js";
import { computeMedian, formatWithInterval, parseSeeds } from "./summary.js";

const EARLY_SECONDS = 5;
const seeds = parseSeeds(process.argv.slice(2));
const server = await startServer();
const browser = await launchBrowser();
try {
  for (const preset of ["champion", "td-champion"]) {
    const rows = [];
    for (const seed of seeds) {
      const { totalSeconds, progress } = await timePage(
        { browser, url: server.url },
        { preset, seed },
      );
      // The CLI is bit-identical to the page, so it can retrain and score any checkpoint.
      const [earlyGameCount, finalGameCount] = [EARLY_SECONDS, totalSeconds].map(
        (time) => progress.findLast(({ seconds }) => seconds <= time)?.games,
      );
      const paths = [earlyGameCount, finalGameCount].map(
        (games) => trainOnCommandLine({ preset, seed, games }).path,
      );
      const [early, final] = runPaclab("eval", ...paths);
      rows.push({ early: early.mean, final: final.mean, totalSeconds });
      console.log(
        `${preset}, seed ${seed}: ${formatWithInterval(early)} after ${EARLY_SECONDS} s (${earlyGameCount} games); ` +
          `${formatWithInterval(final)} after ${totalSeconds.toFixed(1)} s (${finalGameCount} games)`,
      );
    }
    const [early, final, totalSeconds] = ["early", "final", "totalSeconds"].map((key) =>
      computeMedian(rows.map((row) => row[key])),
    );
    console.log(
      `${preset}, medians: ${early.toFixed()}; ${final.toFixed()} after ${totalSeconds.toFixed(1)} s`,
    );
  }
} finally {
  await browser.close();
  server.close();
}
