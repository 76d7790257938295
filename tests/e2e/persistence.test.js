import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clickButton, projectRoot, runPaclab, tempDirectory, waitForState } from "./harness.js";
import { REFERENCE_LINK, assertMatchesReference } from "./reference.js";
import {
  downloadExport,
  downloadFile,
  getGameCount,
  getUrl,
  listLibraryNames,
  openFile,
  openPage,
  openPageInNewProfile,
  openTab,
  server,
  startThrottledTraining,
  trainToCompletion,
  waitForSave,
  waitForText,
} from "./page-helpers.js";

test("1, 2 and 8 workers give the CLI's fingerprints", async (t) => {
  for (const workerCount of [1, 2, 8]) {
    const page = await openPageInNewProfile(t, REFERENCE_LINK);
    await page.select("#workers", String(workerCount));
    await clickButton(page, "Train");
    await assertMatchesReference(page);
    assert.equal(page.workers().length, workerCount);
  }
});

test("a pause and three reloads do not change the fingerprints", async (t) => {
  const page = await openPage(t, REFERENCE_LINK);
  await startThrottledTraining(page, 200);
  await clickButton(page, "Pause");
  const pausedGameCount = await getGameCount(page);
  await waitForSave(page);
  await page.reload();
  await waitForState(page, "paused");
  assert.equal(await getGameCount(page), pausedGameCount);

  await startThrottledTraining(page, pausedGameCount + 700);
  await page.reload();
  await waitForState(page, "paused");
  assert.ok((await getGameCount(page)) > pausedGameCount);

  await clickButton(page, "Train");
  await assertMatchesReference(page);

  await waitForSave(page);
  await page.reload();
  await assertMatchesReference(page);
});

test("the library lists, renames, reopens and deletes experiments and controllers", async (t) => {
  const page = await openPage(t, "preset=td-mlp&games=100&seed=31");
  await trainToCompletion(page);
  const controllerJson = (await downloadFile(page)).text;
  await openFile(page, join(projectRoot, "tests/fixtures/version-1-table.json"));
  await waitForText(page, '[data-lane="opened"] .note', "td-table, seed 7");
  await waitForSave(page);
  await page.reload();
  await waitForText(page, '[data-lane="opened"] .note', "td-table, seed 7");

  const otherPage = await openPage(t);
  assert.deepEqual(await listLibraryNames(otherPage), ["td-table, seed 7, 40 games", "TD network"]);
  await otherPage.locator("#entries li:last-child input").fill("<i>Mine</i>");
  await otherPage.click("#entries li:last-child button");
  await waitForState(otherPage, "done");
  assert.equal((await downloadFile(otherPage)).text, controllerJson);
  assert.match((await getUrl(otherPage)).hash, /name=%3Ci%3EMine.*seed=31/);

  await trainToCompletion(otherPage, "Restart");
  assert.deepEqual(await listLibraryNames(otherPage), [
    "<i>Mine</i>",
    "td-table, seed 7, 40 games",
  ]);
  await clickButton(otherPage, "Keep the watched controller");
  await otherPage.waitForSelector("#entries li:nth-child(3)");
  await otherPage.click("#entries li:nth-child(2) button:last-of-type");
  await otherPage.waitForSelector("#entries li.deleted");
  await otherPage.reload();
  await waitForState(otherPage, "idle");
  assert.deepEqual(await listLibraryNames(otherPage), [
    "td-mlp, seed 31, 100 games",
    "td-table, seed 7, 40 games",
  ]);
});

test("a version 1 browser database loads completely", async (t) => {
  const fixture = JSON.parse(
    readFileSync(join(projectRoot, "tests/fixtures/version-1-browser.json")),
  );
  const page = await openTab(t);
  await page.goto(`${server.url}www/icon.svg`);
  await page.evaluate(async ({ entry, runs }) => {
    const request = indexedDB.open("paclab", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("entries", { keyPath: "id" }).put(entry);
      const store = request.result.createObjectStore("runs");
      for (const run of runs) {
        const record = Uint8Array.fromBase64(run.record);
        store.put({ ...run, record }, [entry.id, run.run]);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, fixture);
  await page.goto(server.url);
  await waitForState(page, "idle");
  assert.deepEqual(await listLibraryNames(page), ["A sample"]);
  await clickButton(page, "Open");
  await waitForState(page, "paused");
  assert.equal(
    await getGameCount(page),
    fixture.runs.reduce((sum, run) => sum + run.games, 0),
  );
  await trainToCompletion(page);
  const outputDirectory = join(tempDirectory, "sample");
  runPaclab(
    "run",
    join(projectRoot, "tests/fixtures/version-1-experiment.json"),
    "--out",
    outputDirectory,
  );
  const { text: curves } = await downloadExport(page, "Every curve as CSV");
  assert.equal(curves, readFileSync(join(outputDirectory, "experiment.csv"), "utf8"));
});
