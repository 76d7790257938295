// Benchmarks homework grading and single-stepping in the microscope.
import { spawnSync } from "node:child_process";
import { existsSync, linkSync } from "node:fs";
import { basename, join } from "node:path";
import { writeSubmissions } from "../../tests/e2e/submissions.js";
import { paclabPath } from "../../tests/e2e/harness.js";
import { trainInPage, withPage } from "../page.js";
import { HELD_OUT, measureMinimum, measureSeconds, startTable } from "./timing.js";

/** @param {import("../page.js").Site} site */
export async function benchmarkClassroom(site) {
  await benchmarkGrading(site);
  console.log();
  await benchmarkMicroscope(site);
}

/** @param {import("../page.js").Site} site */
async function benchmarkGrading(site) {
  const { directory, paths } = await writeSubmissions(3000);
  const caption = "Seconds to rank files on 200 games each, on every core. One in ten is broken.";
  const printRow = startTable(caption, ["Files", "Command line", "Page"]);
  for (const copyCount of [1, 10]) {
    // Duplicate paths are ignored, so each copy is a hard link with its own name.
    const files = Array.from({ length: copyCount }, (_, copyIndex) =>
      paths.map((path) => {
        const copyPath = join(directory, `${copyIndex}-${basename(path)}`);
        if (!existsSync(copyPath)) linkSync(path, copyPath);
        return copyPath;
      }),
    ).flat();
    const options = ["--leaderboard", "--games", "200"];
    const cliSeconds = measureSeconds(() => spawnSync(paclabPath, ["eval", ...files, ...options]));
    const pageSeconds = await withPage(site, {}, {}, async (page) => {
      const startTime = performance.now();
      await (await page.$("#file")).uploadFile(...files);
      await page.waitForSelector('#homework-status[data-done="true"]', { timeout: 0 });
      return (performance.now() - startTime) / 1000;
    });
    printRow(files.length, cliSeconds, pageSeconds);
  }
}

/** @param {import("../page.js").Site} site */
async function benchmarkMicroscope(site) {
  const columns = ["Preset", "Next decision", "Next update", "Next death"];
  const printRow = startTable(
    "Milliseconds for which the page is busy, under the microscope.",
    columns,
  );
  for (const [preset, games] of Object.entries({
    "td-table": 500,
    "td-mlp": 500,
    "td-champion": 50,
  })) {
    await withPage(site, { preset, games, ...HELD_OUT }, {}, async (page) => {
      const timeClick = (selector) =>
        page.$eval(selector, async (button) => {
          const startTime = performance.now();
          button.click();
          await new Promise((resolve) => setTimeout(resolve));
          return performance.now() - startTime;
        });
      await trainInPage(page);
      await page.click("#open-microscope");

      await page.waitForSelector("#why", { visible: true });
      const times = [await measureMinimum(() => timeClick('.jumps [value="next"]'))];
      await page.click('#slides [value="update"]');
      times.push(await measureMinimum(() => timeClick('.jumps [value="next"]')));
      printRow(preset, ...times, await timeClick('.jumps [value="death"]'));
    });
  }
}
