// Measures the page's user-visible latencies.
import { setTimeout as sleep } from "node:timers/promises";
import { waitForState } from "../tests/e2e/harness.js";

/**
 * @typedef {{ browser: import("puppeteer-core").Browser, url: string }} Site
 * @typedef {{ workers?: number, isHidden?: boolean }} PageOptions
 * @typedef {import("puppeteer-core").Page} Page
 */

/**
 * Runs in the page, before its own scripts.
 * @param {PageOptions} options
 */
function instrumentPage({ workers }) {
  const times = (window.times = { gameCounts: [], frames: [], longTasks: [] });
  if (workers) Object.defineProperty(navigator, "hardwareConcurrency", { value: workers });
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    requestFrame((now) => {
      const startTime = performance.now();
      draw(now);
      times.frames.push([now, performance.now() - startTime]);
      if (document.querySelector(".caption").dataset.tick > 0)
        times.firstTick ??= performance.now();
    });
  new PerformanceObserver((list) => times.longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
  addEventListener("click", (event) => (times.click = event.timeStamp), true);
  addEventListener("DOMContentLoaded", () => {
    const progress = document.querySelector("#progress");
    new MutationObserver(() => {
      const scores = [...document.querySelectorAll(".score")];
      if (times.click && scores.every((score) => score.textContent)) {
        times.firstScore ??= performance.now();
      }
      times.gameCounts.push([performance.now(), Number(progress.dataset.games)]);
      if (progress.dataset.state === "done") times.done ??= performance.now();
    }).observe(progress, { attributes: true });
  });
}

/**
 * Runs `callback` in a page with an empty cache and library, one second after it becomes idle.
 * @template T
 * @param {Site} site
 * @param {string | object} link
 * @param {PageOptions} options
 * @param {(page: Page) => Promise<T>} callback
 */
export async function withPage({ browser, url }, link, options, callback) {
  const browserContext = await browser.createBrowserContext({
    downloadBehavior: { policy: "deny" },
  });
  try {
    const page = await browserContext.newPage();
    await page.evaluateOnNewDocument(instrumentPage, options);
    await page.goto(`${url}#${new URLSearchParams(link)}`);
    await waitForState(page, "idle");
    if (options.isHidden) await (await browserContext.newPage()).bringToFront();
    await sleep(1000);
    return await callback(page);
  } finally {
    await browserContext.close();
  }
}

/**
 * Polls `predicate` every 250 ms, which is infrequent enough not to slow the page.
 * @param {Page} page
 * @param {() => unknown} predicate
 */
export async function waitUntil(page, predicate) {
  while (!(await page.evaluate(predicate))) await sleep(250);
}

/**
 * Returns the seconds from a click on Train to the first displayed score, to completion and to each
 * game count, and the frame rate and long tasks in that interval.
 * @param {Page} page
 * @param {() => unknown} [isFinished]
 */
export async function trainInPage(page, isFinished = () => window.times.done) {
  await page.$eval("#train", (button) => button.click());
  await waitUntil(page, isFinished);
  return page.evaluate(() => {
    const {
      click,
      firstScore,
      done = performance.now(),
      gameCounts,
      frames,
      longTasks,
    } = window.times;
    const getElapsedSeconds = (time) => (time - click) / 1000;
    const isDuringTraining = (time) => time >= click && time <= done;
    return {
      firstScoreSeconds: getElapsedSeconds(firstScore),
      totalSeconds: getElapsedSeconds(done),
      progress: gameCounts.map(([time, games]) => ({ seconds: getElapsedSeconds(time), games })),
      frameRate: frames.filter(([time]) => isDuringTraining(time)).length / getElapsedSeconds(done),
      longTasks: longTasks
        .filter((task) => isDuringTraining(task.startTime))
        .map((task) => task.duration),
    };
  });
}

/**
 * @param {Site} site
 * @param {string | object} link
 * @param {PageOptions} [options]
 */
export function timePage(site, link, options = {}) {
  return withPage(site, link, options, trainInPage);
}
