// Benchmarks the page's load time, its frame rate during training, and its memory use.
import { gzipSync } from "node:zlib";
import { timePage, trainInPage, waitUntil, withPage } from "../page.js";
import { HELD_OUT, measureMinimum, startTable } from "./timing.js";

const RESPONSIVENESS_COLUMNS = [
  "Seconds",
  "Frames a second",
  "Tasks over 50 ms",
  "Longest of those, ms",
];

/** @param {Awaited<ReturnType<typeof timePage>>} timing */
function getResponsivenessCells({ totalSeconds, frameRate, longTasks }) {
  return [
    totalSeconds,
    frameRate,
    longTasks.length,
    longTasks.length ? Math.max(...longTasks) : "",
  ];
}

/** @param {import("../page.js").Site} site */
export async function benchmarkFrames(site) {
  const printRow = startTable("While training on every core.", [
    "Work",
    "First score, s",
    ...RESPONSIVENESS_COLUMNS,
  ]);
  for (const [name, link] of Object.entries({
    "The default race": "",
    "200 curves": { preset: "td-mlp,td-table", ...HELD_OUT, runs: 100, games: 100 },
    champion: { preset: "champion", ...HELD_OUT, games: 1_000 },
    "rationality-improved": { preset: "rationality-improved", ...HELD_OUT },
  })) {
    const timing = await timePage(site, link);
    printRow(name, timing.firstScoreSeconds, ...getResponsivenessCells(timing));
  }
}

/** Returns the total size of the files that the page and its workers request, gzipped singly. */
async function measureGzippedBytes(page, url) {
  const listResourceUrls = () => performance.getEntriesByType("resource").map(({ name }) => name);
  const requestedUrls = [
    url,
    ...(await page.evaluate(listResourceUrls)),
    ...page.workers().map((worker) => worker.url()),
  ];
  let bytes = 0;
  for (const file of new Set(requestedUrls))
    bytes += gzipSync(await (await fetch(file)).arrayBuffer()).length;
  return bytes;
}

/** @param {import("../page.js").Site} site */
export async function benchmarkLoad(site) {
  const printRow = startTable("A first visit.", [
    "Kilobytes, gzipped",
    "Seconds until a game is playing",
  ]);
  const timeFirstTick = async (page) => {
    await waitUntil(page, () => window.times.firstTick);
    return page.evaluate(() => window.times.firstTick / 1000);
  };
  const bytes = await withPage(site, "", {}, (page) => measureGzippedBytes(page, site.url));
  printRow(
    Math.round(bytes / 1000),
    await measureMinimum(() => withPage(site, "", {}, timeFirstTick)),
  );
}

/** Wasm memory never shrinks, so its size is the peak. Returns the maximum over `scopes`. */
async function measurePeakMegabytes(scopes) {
  const getMegabytes = async (moduleUrl) =>
    (await import(moduleUrl)).initSync().memory.buffer.byteLength / 1e6;
  const moduleUrl = new URL("/pkg/paclab.js", scopes[0].url()).href;
  return Math.max(
    ...(await Promise.all(scopes.map((scope) => scope.evaluate(getMegabytes, moduleUrl)))),
  );
}

/** @param {import("../page.js").Site} site */
export async function benchmarkMemory(site) {
  const printRow = startTable("Megabytes of wasm memory.", [
    "Work",
    "Games",
    "A worker",
    "The page",
  ]);
  await withPage(
    site,
    { preset: "td-table,es-mlp", ...HELD_OUT, games: 510_000 },
    {},
    async (page) => {
      await page.$eval("#train", (button) => button.click());
      for (const games of [10_000, 100_000, 1_000_000]) {
        await waitUntil(page, `document.querySelector("#progress").value >= ${games}`);
        printRow(
          "td-table and es-mlp",
          games,
          await measurePeakMegabytes(page.workers()),
          await measurePeakMegabytes([page]),
        );
      }
    },
  );
  // The champions use the largest lookup tables, which a worker caches for every maze it loads.
  const mazes = "ms-pacman-1,ms-pacman-2,ms-pacman-3,ms-pacman-4,pacman";
  const link = { preset: "champion", games: 25, "sweep.maze": mazes };
  await withPage(site, link, { workers: 1 }, async (page) => {
    await trainInPage(page);
    printRow(
      "champion, in all five mazes",
      125,
      await measurePeakMegabytes(page.workers()),
      await measurePeakMegabytes([page]),
    );
  });
}

/** @param {import("../page.js").Site} site */
export async function benchmarkSoak(site) {
  const printRow = startTable("Ten minutes of 200 curves.", [
    ...RESPONSIVENESS_COLUMNS,
    "A worker, MB",
    "The page, MB",
  ]);
  const link = { preset: "td-table,es-mlp", ...HELD_OUT, runs: 100, games: 45_000 };
  await withPage(site, link, {}, async (page) => {
    const timing = await trainInPage(page, () => performance.now() > window.times.click + 600_000);
    printRow(
      ...getResponsivenessCells(timing),
      await measurePeakMegabytes(page.workers()),
      await measurePeakMegabytes([page]),
    );
  });
}
