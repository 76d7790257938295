import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Controller, Game, train } from "../../pkg/paclab.js";
import {
  clickButton,
  loadLibrary,
  runPaclab,
  tempDirectory,
  trainOnCommandLine,
  waitForState,
} from "./harness.js";
import {
  captureCanvas,
  downloadFile,
  dropFile,
  getFingerprints,
  getGameCount,
  getText,
  getUrl,
  openFile,
  openPage,
  openTab,
  server,
  startThrottledTraining,
  trainToCompletion,
  waitForGameCount,
  waitForText,
} from "./page-helpers.js";

await loadLibrary();

/** Returns the first `moveCount` moves of `policy`'s first game. */
async function collectMoves(page, policy, moveCount) {
  await clickButton(page, "Step");
  await page.select("#baseline", "random");
  await page.click(`#players input[value="${policy}"]`);
  await captureCanvas(page, "#maze");
  return page.evaluate((moveCount) => {
    return Array.from({ length: moveCount }, () => {
      const { move } = document.querySelector("#caption").dataset;
      document.querySelector("#step").click();
      return move;
    });
  }, moveCount);
}

test("training updates every chart, and the download makes the same moves in a new page", async (t) => {
  const page = await openPage(t, "seed=7&games=3000");
  const initialImage = await captureCanvas(page, "#maze");
  await page.waitForFunction(() => document.querySelector("#caption").dataset.tick > 60);
  assert.notEqual(await captureCanvas(page, "#maze"), initialImage, "a game is already playing");

  // Playback is paused, so only training can change the charts, and only an overlay the maze.
  await collectMoves(page, "es-mlp", 12);
  for (const overlay of ["paths", "escape", "values"]) {
    const imageBefore = await captureCanvas(page, "#maze");
    assert.equal(await captureCanvas(page, "#maze"), imageBefore);
    await page.click(`#show-${overlay}`);
    assert.notEqual(await captureCanvas(page, "#maze"), imageBefore, overlay);
  }
  await page.click("#show-paths");
  const pathsImage = await captureCanvas(page, "#maze");
  await clickButton(page, "Step");
  assert.notEqual(await captureCanvas(page, "#maze"), pathsImage);
  const charts = ["#curves", '[data-surface="td-table"]', '[data-surface="es-mlp"]'];
  const captureCharts = () => Promise.all(charts.map((chart) => captureCanvas(page, chart)));
  const untrained = await captureCharts();
  await startThrottledTraining(page);
  await waitForText(page, '[data-lane="es-mlp"] .score', "±");
  const early = await captureCharts();
  await page.select("#pace", "0");
  await waitForState(page, "done");
  const late = await captureCharts();
  charts.forEach((chart, i) =>
    assert.equal(new Set([untrained[i], early[i], late[i]]).size, 3, chart),
  );
  assert.equal(await getGameCount(page), 6000);

  const runs = ["td-table", "es-mlp"].map((preset) =>
    trainOnCommandLine({ preset, seed: 7, games: 3000 }),
  );
  assert.deepEqual(
    await getFingerprints(page),
    runs.map((run) => run.fingerprint),
  );
  const file = await downloadFile(page);
  assert.equal(file.text, runs[1].controller);
  const expectedMoves = await collectMoves(page, "es-mlp", 300);

  const newPage = await openPage(t, "seed=7");
  await openFile(newPage, file.path);
  await waitForText(newPage, '[data-lane="opened"] .basis', "1,000 fresh games");
  const mean = Math.round(runPaclab("eval", file.path)[0].mean).toLocaleString("en");
  assert.equal((await getText(newPage, '[data-lane="opened"] .score')).split(" ")[0], mean);
  assert.deepEqual(await collectMoves(newPage, "opened", 300), expectedMoves);

  const [controller, game] = [Controller.fromJson(file.text), new Game({ seed: 7 })];
  for (const move of expectedMoves) {
    assert.equal(controller.choose(game), move);
    game.step(move);
  }
});

test("a pause and a hidden tab do not change the result", async (t) => {
  const page = await openPage(t, "preset=td-mlp&seed=2&games=9000");
  await startThrottledTraining(page);
  await clickButton(page, "Pause");
  await waitForState(page, "paused");
  const pausedGameCount = await getGameCount(page);
  await page.select("#pace", "0");
  await sleep(300);
  assert.equal(await getGameCount(page), pausedGameCount);

  await clickButton(page, "Train");
  await (await openTab(t)).bringToFront();
  assert.equal(await page.evaluate(() => document.visibilityState), "hidden");
  await waitForState(page, "done");
  assert.deepEqual(await getFingerprints(page), [
    train({ preset: "td-mlp", seed: 2, games: 9000 }).fingerprint,
  ]);
});

test("a rate limit applies from the first game, and a change takes effect immediately", async (t) => {
  const page = await openPage(t, "preset=es-mlp&games=600");
  await page.select("#pace", "1");
  await clickButton(page, "Train");
  await waitForGameCount(page, 1);
  assert.ok((await getGameCount(page)) <= 15);
  await page.select("#pace", "0");
  await waitForState(page, "done");
});

test("Restart repeats the run, New seed changes it, and Back restores the first", async (t) => {
  const page = await openPage(t, "preset=td-table&seed=4000000000&games=100");
  await trainToCompletion(page);
  const firstFingerprints = await getFingerprints(page);
  await trainToCompletion(page, "Restart");
  assert.deepEqual(await getFingerprints(page), firstFingerprints);

  await clickButton(page, "New seed");
  await waitForState(page, "idle");
  await trainToCompletion(page);
  assert.notDeepEqual(await getFingerprints(page), firstFingerprints);

  await page.goBack();
  await page.waitForFunction(() => document.querySelector("#seed").value === "4000000000");
  await waitForState(page, "done");
  assert.deepEqual(await getFingerprints(page), firstFingerprints);
});

test("a link pasted into an open tab is loaded", async (t) => {
  const page = await openPage(t);
  await startThrottledTraining(page);
  await page.goto(`${server.url}#preset=es-mlp&seed=7&games=300`);
  await waitForState(page, "idle");
  assert.equal(await getGameCount(page), 0);
  await trainToCompletion(page);
  assert.equal(
    (await downloadFile(page)).text,
    train({ preset: "es-mlp", seed: 7, games: 300 }).controller,
  );
});

test("an invalid file, link or seed is reported, and does not affect the run", async (t) => {
  const settings = { preset: "td-table", seed: 5, games: 5000 };
  const { controller, fingerprint } = train(settings);
  const page = await openPage(t, String(new URLSearchParams(settings)));
  await startThrottledTraining(page);
  for (const [contents, expectedError] of [
    [controller.slice(0, 999), "cut short"],
    ['{"format": "other"}', "not a PacLab controller"],
    [controller.replace('"version": 1', '"version": 2'), "from a newer PacLab"],
  ]) {
    await dropFile(page, "<img src=x>.json", contents);
    await waitForText(page, "#message:not([hidden])", expectedError);
    assert.match(await getText(page, "#message"), /“<img src=x>.json” was not opened/);
  }
  await page.goto(`${server.url}#preset=td-table&gmaes=5`);
  await waitForText(page, "#message", 'did you mean "games"');
  await page.type("#seed", "x\n");
  await waitForText(page, "#message", "seed: must be a whole number");
  assert.equal(await page.$eval("#seed", (seed) => seed.value), "5");

  await dropFile(page, "a.json", controller.replace(/"name": ".*?"/, '"name": "<b>mine</b>"'));
  await waitForText(page, '[data-lane="opened"] .note', "<b>mine</b>");
  await page.select("#pace", "0");
  await waitForState(page, "done");
  assert.deepEqual(await getFingerprints(page), [fingerprint, fingerprint]);
});

test("the settings form rejects an invalid value, and divergence stops only that learner", async (t) => {
  const page = await openPage(t, "preset=es-mlp&games=300");
  await clickButton(page, "Settings");
  await page.select("#add-condition", "td-mlp");
  await page.select('[data-preset="td-mlp"] [name="output"]', "linear");
  await page.locator('[name="alpha"]').fill("fast");
  await clickButton(page, "Apply");
  assert.match(await getText(page, "#form-error"), /condition 2: alpha: must be a number/);
  await page.locator('[name="alpha"]').fill("10");
  await clickButton(page, "Apply");
  assert.match((await getUrl(page)).hash, /preset=es-mlp,td-mlp.*alpha=10&td-mlp.output=linear$/);

  await trainToCompletion(page);
  assert.match(await getText(page, '[data-lane="td-mlp"] .note'), /diverged in game 1/);
  await page.click('#players input[value="td-mlp"]');
  assert.equal((await downloadFile(page)).text, train({ preset: "es-mlp", games: 300 }).controller);
});

test("idle workers share one evolution run, which continues when some are removed", async (t) => {
  const settings = { preset: "es-mlp", seed: 3, games: 15_000 };
  const page = await openPage(t, String(new URLSearchParams(settings)));
  await page.evaluate(() => {
    window.MessageChannel = class extends MessageChannel {
      channelNumber = (window.channelCount = (window.channelCount ?? 0) + 1);
    };
  });
  await page.select("#workers", "4");
  await clickButton(page, "Train");
  await page.waitForFunction(() => window.channelCount >= 6);
  await page.select("#workers", "2");
  await waitForState(page, "done");
  assert.deepEqual(await getFingerprints(page), [train(settings).fingerprint]);
});

test("a UTF-16 file is decoded, and an oversized file is rejected", async (t) => {
  const { controller, fingerprint } = train({ preset: "td-mlp", games: 5 });
  const [page, path] = [await openPage(t), join(tempDirectory, "saved.json")];
  const utf16Bytes = Buffer.from(`\ufeff${controller}`, "utf16le");
  for (const bytes of [utf16Bytes, Buffer.from(utf16Bytes).swap16()]) {
    writeFileSync(path, bytes);
    await openFile(page, path);
    await page.waitForSelector(`[data-lane="opened"][data-fingerprint="${fingerprint}"]`);
    await page.click('[data-lane="opened"] .close');
  }
  writeFileSync(path, Buffer.concat([utf16Bytes, Buffer.from(" ".repeat(9 << 20), "utf16le")]));
  await openFile(page, path);
  await waitForText(page, "#message:not([hidden])", "over 16 MB");
});
