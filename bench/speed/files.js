// Benchmarks drawing and exporting charts, and opening and saving controllers.
import { Controller } from "../../pkg/paclab.js";
import { runPaclab, trainOnCommandLine } from "../../tests/e2e/harness.js";
import { trainInPage, waitUntil, withPage } from "../page.js";
import { HELD_OUT, measureMinimum, measureSeconds, startTable } from "./timing.js";

/**
 * Returns the main-thread milliseconds of a click's handlers plus the next frame.
 * @param {import("../page.js").Page} page
 * @param {string} selector
 */
function timeClick(page, selector) {
  return page.$eval(selector, async (button) => {
    const startTime = performance.now();
    button.click();
    const [clickDuration, { frames }] = [performance.now() - startTime, window.times];
    const frameCount = frames.length;
    while (frames.length === frameCount) await new Promise((resolve) => setTimeout(resolve));
    return clickDuration + frames[frameCount][1];
  });
}

/** @param {import("../page.js").Site} site */
export async function benchmarkCharts(site) {
  const printRow = startTable("Milliseconds in the page.", [
    "Curves",
    "Redraw",
    "SVG",
    "PNG",
    "CSV",
  ]);
  const buttons = ["#log-scale", "[data-export=svg]", "#export-png", "[data-export=curves]"];
  for (const runs of [20, 200]) {
    const link = { preset: "car-table", seed: HELD_OUT.seed, games: 500, step_cap: 200, runs };
    await withPage(site, link, {}, async (page) => {
      await trainInPage(page);
      const times = [];
      for (const button of buttons) times.push(await measureMinimum(() => timeClick(page, button)));
      printRow(runs, ...times);
    });
  }
}

/** Returns the milliseconds from selecting the file at `path` to displaying its controller. */
async function timeOpenInPage(page, path) {
  await page.evaluate(() => {
    const { times } = window;
    addEventListener("change", (event) => (times.fileSelected = event.timeStamp), true);
    new MutationObserver(() => (times.controllerDisplayed ??= performance.now())).observe(
      document.querySelector("#lanes"),
      { childList: true },
    );
  });
  await (await page.$("#file")).uploadFile(path);
  await waitUntil(page, () => window.times.controllerDisplayed);
  return page.evaluate(() => window.times.controllerDisplayed - window.times.fileSelected);
}

/** @param {import("../page.js").Site} site */
export async function benchmarkFiles(site) {
  const printRow = startTable("Milliseconds for a table's controller file.", [
    ...["Kilobytes", "Command line, open and play two games", "Command line, play one and save"],
    ...["Library, open", "Library, save", "Page, open", "Page, save"],
  ]);
  const measureMilliseconds = async (callback) =>
    1000 * (await measureMinimum(() => measureSeconds(callback)));
  for (const layers of ["32,19,11,6", "115", Array(8).fill(128).join()]) {
    const settings = { preset: "td-table", ...HELD_OUT, layers };
    const { path, controller: text } = trainOnCommandLine({ ...settings, games: 300 });
    const controller = Controller.fromJson(text);
    printRow(
      Math.round(text.length / 1000),
      await measureMilliseconds(() => runPaclab("eval", path, "--games", 2)),
      await measureMilliseconds(() => trainOnCommandLine({ ...settings, games: 1 })),
      await measureMilliseconds(() => Controller.fromJson(text).free()),
      await measureMilliseconds(() => controller.toJson()),
      ...(await withPage(site, { maze: HELD_OUT.maze }, {}, async (page) => [
        await timeOpenInPage(page, path),
        await timeClick(page, "#download"),
      ])),
    );
  }
}
